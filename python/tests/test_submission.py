"""Writing and scoring submissions, against the command line and against arckit's scorer."""

import json
from pathlib import Path

import arckit
import pytest
from arc_evolve import load, score, solve, solve_many, write_submission
from puzzles import BUDGET, impossible_task, mirror_task

TASKS = {"easy": mirror_task(), "hard": impossible_task()}
TRUTH = {name: [task["test"][0]["output"]] for name, task in TASKS.items()}


@pytest.fixture(scope="module")
def results():
    return solve_many(TASKS, evaluations=BUDGET)


@pytest.mark.parametrize("name", ["submission.json", "submission.csv"])
def test_every_form_scores_as_on_the_command_line(name, results, command, write):
    write_submission(results, name)
    assert command("validate", name, "--task", write("tasks.json", TASKS)).returncode == 0
    expected = json.loads(command("score", name, "--truth", "tasks.json", "--json").stdout)
    assert expected["mean_task_share"] == 0.5
    for submission in [results, results.values(), name]:
        for truth in [TASKS, TRUTH, load(TASKS).values(), "tasks.json"]:
            assert score(submission, truth)._asdict() == expected


def test_arckit_agrees(results):
    write_submission(results, "submission.csv")
    kit = arckit.data.TaskSet([arckit.Task(name, **task) for name, task in TASKS.items()])
    assert kit.score_submission("submission.csv") == score(results, kit).tasks_right == 1


def test_missing_tasks_and_broken_attempts_count_as_wrong():
    submission = {"easy": [{"attempt_1": [[11]], "attempt_2": TRUTH["easy"][0]}]}
    for attempts, share in [(1, 0), (2, 0.5)]:
        with pytest.warns(UserWarning, match="task easy, test 1, attempt_1"):
            scored = score(submission, TRUTH, attempts=attempts)
        assert (scored.mean_task_share, scored.tasks_missing) == (share, 1)


def test_a_submission_for_other_tasks_is_refused(results):
    with pytest.raises(ValueError, match="wrong split"):
        score(results, {"other": TRUTH["easy"]})


def test_results_with_one_id_never_overwrite_each_other():
    unnamed = [solve(task, evaluations=1) for task in TASKS.values()]
    with pytest.raises(ValueError, match="task task: the id appears twice"):
        write_submission(unnamed, "submission.json")
    write_submission(dict(zip(TASKS, unnamed, strict=True)), "submission.json")
    assert json.loads(Path("submission.json").read_text()).keys() == TASKS.keys()
