"""Writing a submission from results, and scoring any solver's submission."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

from arc_evolve._inputs import Path, Tasks, as_data, is_path, warn_of
from arc_evolve._native import Result, Submission, Truth

Results: TypeAlias = Result | Mapping[str, Result] | Iterable[Result]


class Score(NamedTuple):
    """A score by the three rules in use. The truth sets every denominator."""

    mean_task_share: float
    """The mean over tasks of the share of right outputs: pass@k."""
    whole_task_share: float
    """The share of tasks with every output right."""
    output_share: float
    """The share of all outputs that are right."""
    attempts: int
    tasks: int
    tasks_missing: int
    tasks_right: int
    outputs: int
    outputs_right: int


def write_submission(results: Results, path: Path) -> None:
    """Writes Kaggle's JSON, or the 2020 CSV if the name ends in `.csv`."""
    _of_results(results).write(path)


def score(
    submission: Results | Path | Mapping[str, Any],
    truth: Tasks,
    *,
    attempts: int = Submission.ATTEMPTS,
) -> Score:
    """Scores results, a submission file, or a dict in Kaggle's form.

    The truth is a path or data: `{id: [grid, ...]}`, or tasks with their test outputs. A missing
    task counts as wrong, as does an attempt that is no grid, which also gets a warning.
    """
    if attempts < 1:
        raise ValueError(f"expected at least 1 attempt, but found {attempts}")
    answers = _read(submission)
    warn_of(answers.flaws)
    known = Truth.read(truth) if is_path(truth) else Truth.from_data(as_data(truth))
    return Score(**answers.score(known, attempts))


def _read(submission: Any) -> Submission:
    if is_path(submission):
        return Submission.read(submission)
    if isinstance(submission, Mapping) and not all(
        isinstance(value, Result) for value in submission.values()
    ):
        return Submission.from_data(as_data(submission))
    return _of_results(submission)


def _of_results(results: Results) -> Submission:
    if isinstance(results, Mapping):
        return Submission.from_results(list(results.items()))
    listed = [results] if isinstance(results, Result) else results
    return Submission.from_results([(result.id, result) for result in listed])
