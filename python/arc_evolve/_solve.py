"""`solve` and `solve_many`. Their keywords become the command line's flags, so that both have the
same defaults, checks and answers."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Literal, TypedDict

from arc_evolve import _native
from arc_evolve._inputs import Path, Tasks, read, warn_of
from arc_evolve._native import Result
from arc_evolve._progress import Progress, shown

if TYPE_CHECKING:
    from distributed import Client
    from typing_extensions import Unpack


class Search(TypedDict, total=False):
    """The other search flags of `arc-evolve --help`, with underscores for hyphens."""

    threads: int | None
    memory: int | str
    top: int
    search: Literal["evolve", "enumerate", "random", "classic"]
    population: int
    mutation_rate: float
    crossover_rate: float


def solve(
    task: Tasks,
    *,
    time: float | str | None = None,
    evaluations: int | None = None,
    seed: int | None = None,
    warm_start: Path | None = None,
    **search: Unpack[Search],
) -> Result:
    """Solves one task: a dict, a path, a `Task` or an arckit task. Grids may be NumPy arrays.

    The search ends after `time` seconds, summed over threads, or after `evaluations`; with neither,
    after 10 seconds. With `evaluations` alone, a `seed` gives the same result every time.
    `warm_start` is a folder of saved programs. Other keywords are search flags, such as `threads`.
    """
    flags = _flags({"time": time, "evaluations": evaluations, "seed": seed, **search})
    options = _native.Options(flags, warm_start=warm_start)
    task_set = read(task)
    if len(task_set) > 1:
        raise ValueError(f"expected one task, but found {len(task_set)}; use solve_many")
    warn_of(task_set.notes() + task_set.refusals())
    [result] = _native.run(task_set, options, Progress())
    if result.error is not None:
        raise RuntimeError(result.error)
    return result


def solve_many(
    tasks: Tasks,
    *,
    time: float | str | None = None,
    evaluations: int | None = None,
    seed: int | None = None,
    total_time: float | str | None = None,
    out: Path | None = None,
    submission: Path | None = None,
    warm_start: Path | None = None,
    progress: bool | Callable[[Result], object] = True,
    client: Client | None = None,
    **search: Unpack[Search],
) -> dict[str, Result]:
    """Solves tasks, and gives their results by id: paths, `{id: task}`, or any iterable of tasks.

    The limits are those of `solve`, for each task; `total_time`, such as "20m", bounds the whole
    run. Results stream into the folder `out`, and the same call resumes from it. `progress` shows
    a bar, or is a function that gets each new result. With a Dask `client`, its cluster searches.

    A task that is broken or whose search fails gets a warning, and a result with an `error`.
    """
    if client is not None and (total_time is not None or search.get("threads") is not None):
        raise ValueError("total_time and threads apply to one machine, and not with a client")
    limits = {"time": time, "evaluations": evaluations, "total_time": total_time}
    flags = _flags({**limits, "seed": seed, **search})
    options = _native.Options(flags, out, submission, warm_start)
    task_set = read(tasks)
    warn_of(task_set.notes() + task_set.refusals())
    with shown(progress) as watcher:
        if client is None:
            results = _native.run(task_set, options, watcher)
        else:
            from arc_evolve import _dask  # Dask is an optional extra.

            results = _dask.run(task_set, options, watcher, client)
    warn_of(sorted({result.error for result in results if result.error and result.task}))
    return {result.id: result for result in results}


def _flags(keywords: Mapping[str, object]) -> list[str]:
    given = ((name, value) for name, value in keywords.items() if value is not None)
    return [f"--{name.replace('_', '-')}={value}" for name, value in given]
