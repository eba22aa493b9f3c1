"""Many tasks: the same results as the command line, resuming, progress and broken tasks."""

import json
from pathlib import Path

import arckit
import pytest
from arc_evolve import load, solve, solve_many
from puzzles import BUDGET, impossible_task, mirror_task, ragged_task, returned, saved

TASKS = {"b": mirror_task(1), "a": mirror_task(2), "c": impossible_task()}


def ids_searched(tasks, **options):
    searched = []
    solve_many(tasks, evaluations=BUDGET, progress=searched.append, **options)
    return sorted(result.id for result in searched)


def test_the_samples_get_the_command_lines_results(samples, command):
    ran = command("--task", samples, "--evaluations", BUDGET, "--seed", 3, "--out", "out")
    assert ran.returncode == 0
    results = solve_many(samples, evaluations=BUDGET, seed=3, threads=1)
    assert len(results) == len(list(samples.iterdir()))
    assert returned(results) == saved("out")
    one_by_one = {name: solve(it, evaluations=BUDGET, seed=3) for name, it in load(samples).items()}
    assert returned(one_by_one) == saved("out")


def test_tasks_are_named_by_key_id_file_or_position(write):
    kit = [arckit.Task(name, task["train"], task["test"]) for name, task in TASKS.items()]
    files = [write(f"{name}.json", task) for name, task in TASKS.items()]
    for tasks, ids in [
        (TASKS, ["b", "a", "c"]),
        (files, ["b", "a", "c"]),
        (arckit.data.TaskSet(kit), ["a", "b", "c"]),
        (iter(TASKS.values()), ["task-1", "task-2", "task-3"]),
    ]:
        assert list(solve_many(tasks, evaluations=1)) == ids


def test_python_and_the_command_line_resume_each_others_folder(command, write):
    command("--task", write("a.json", TASKS["a"]), "--evaluations", BUDGET, "--out", "out")
    assert ids_searched(TASKS, out="out") == ["b", "c"]
    assert ids_searched(TASKS, out="out") == []
    ran = command("--task", write("all.json", TASKS), "--evaluations", BUDGET, "--out", "out")
    assert "skipping 3 tasks" in ran.stderr


def test_a_broken_task_is_reported_and_keeps_its_place():
    with pytest.warns(UserWarning, match="task bad, training pair 2, input: row 3") as warned:
        results = solve_many(
            TASKS | {"bad": ragged_task()}, evaluations=BUDGET, submission="s.json"
        )
    assert warned[0].filename == __file__
    assert results["bad"].error == str(warned[0].message)
    assert results["a"].fits
    assert json.loads(Path("s.json").read_text()).keys() == results.keys()


def test_progress_is_a_bar_unless_it_is_turned_off(capfd):
    solve_many(TASKS, evaluations=1)
    assert "3/3" in capfd.readouterr().err
    solve_many(TASKS, evaluations=1, progress=False)
    assert capfd.readouterr() == ("", "")


def test_a_total_time_replaces_the_default_limit():
    [result] = solve_many([mirror_task()], total_time="1m").values()
    assert result.fits
    assert result.to_dict()["settings"]["time"] is None


def test_an_unwritable_folder_is_an_os_error(write):
    with pytest.raises(NotADirectoryError, match="cannot write"):
        solve_many(TASKS, out=write("file", 0) / "out")
