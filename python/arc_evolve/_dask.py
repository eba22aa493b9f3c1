"""A batch on a Dask cluster. Workers only search; this process alone holds the output folder, so
they need no shared disk. Dask runs a lost worker's searches again elsewhere."""

from __future__ import annotations

import time
from itertools import islice

from distributed import Client, Future

from arc_evolve import _native
from arc_evolve._native import Dispatcher, Options, Result, TaskSet
from arc_evolve._progress import Progress

# Enough orders to keep a large cluster busy, and few enough to spare its scheduler's memory.
MOST_IN_FLIGHT = 4096
MOST_SENT_AT_ONCE = 256

# Waiting on Dask instead would leave the last results unwritten during a long search.
POLL_SECONDS = 0.02


def run(tasks: TaskSet, options: Options, progress: Progress, client: Client) -> list[Result]:
    dispatcher = Dispatcher(tasks, options)
    in_flight: dict[Future[str], int] = {}
    try:
        _exchange(dispatcher, in_flight, progress, client)
    except BaseException:
        dispatcher.finish(interrupted=True)
        # Released, the orders that have not started never will.
        for future in in_flight:
            future.release()
        raise
    return dispatcher.finish(interrupted=False)


def search(order: str) -> str:
    """What a worker runs. Its name labels the tasks in Dask's dashboard."""
    return _native.carry_out(order)


def _exchange(
    dispatcher: Dispatcher, in_flight: dict[Future[str], int], progress: Progress, client: Client
) -> None:
    """Sends orders out and takes outcomes in, until every order has its outcome."""
    progress.begin(dispatcher.orders())
    unsent = iter(range(dispatcher.orders()))
    while True:
        numbers = list(islice(unsent, min(MOST_SENT_AT_ONCE, MOST_IN_FLIGHT - len(in_flight))))
        if numbers:
            futures = client.map(search, [dispatcher.order(n) for n in numbers], pure=False)
            in_flight.update(zip(futures, numbers, strict=True))
        if not in_flight:
            return
        time.sleep(POLL_SECONDS)
        for future in [future for future in in_flight if future.status == "error"]:
            progress.advance(dispatcher.fail(in_flight.pop(future), repr(future.exception())))
        # A cancelled future is among these, and raises here: the cluster is gone.
        ended = [future for future in in_flight if future.status in ("finished", "cancelled")]
        for future, outcome in zip(ended, client.gather(ended), strict=True):
            progress.advance(dispatcher.receive(in_flight.pop(future), outcome))
        dispatcher.checkpoint_if_due()
