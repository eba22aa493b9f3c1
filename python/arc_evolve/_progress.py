"""What a batch shows as it goes: a bar, nothing, or each result to a function of the user's."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from arc_evolve._native import Result


def _ignore(_: object) -> None:
    pass


class Progress(NamedTuple):
    begin: Callable[[int], object] = _ignore
    """Takes the number of tasks in a pass."""
    advance: Callable[[Result], object] = _ignore
    """Takes the result of each search."""


@contextmanager
def shown(choice: bool | Callable[[Result], object]) -> Iterator[Progress]:
    if callable(choice):
        yield Progress(advance=choice)
    elif choice:
        # Importing it takes longer than solving an easy task.
        from tqdm.auto import tqdm

        with tqdm(total=0, unit="task") as bar:
            yield Progress(begin=bar.reset, advance=lambda _: bar.update())
    else:
        yield Progress()
