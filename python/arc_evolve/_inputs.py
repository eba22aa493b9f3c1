"""The forms that tasks may take. This tells paths from data; the library reads and checks both."""

import os
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, Protocol, TypeAlias, TypeGuard

from arc_evolve._native import Task, TaskSet


class HasDict(Protocol):
    """A task object, ours or arckit's."""

    def to_dict(self) -> Mapping[str, Any]: ...


Path: TypeAlias = str | os.PathLike[str]
OneTask: TypeAlias = Path | Mapping[str, Any] | HasDict
Tasks: TypeAlias = OneTask | Iterable[OneTask]


def load(tasks: Tasks) -> dict[str, Task]:
    """Reads tasks from files, folders or data, and gives them by id. A broken one is an error."""
    task_set = read(tasks)
    warn_of(task_set.notes())
    return task_set.tasks()


def read(tasks: Tasks) -> TaskSet:
    if is_path(tasks):
        return TaskSet.read([tasks])
    data = as_data(tasks)
    if isinstance(data, list) and data and all(map(is_path, data)):
        return TaskSet.read(data)
    return TaskSet.from_data(data)


def is_path(value: object) -> TypeGuard[Path]:
    return isinstance(value, str | os.PathLike)


def as_data(value: object) -> object:
    """A dict for any mapping and a list for any other collection, as `json` takes no others."""
    if isinstance(value, Mapping):
        return dict(value)
    return list(value) if isinstance(value, Iterable) else value


def warn_of(messages: Iterable[str]) -> None:
    """Shows what the command line would print, at the line that called the public function."""
    for message in messages:
        warnings.warn(message, stacklevel=3)
