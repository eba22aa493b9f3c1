"""One task: the forms that it may take, what comes back, and what is refused."""

import pickle
from pathlib import Path
from xml.etree import ElementTree

import arckit
import numpy as np
import pytest
from arc_evolve import Program, Task, load, solve
from puzzles import BUDGET, impossible_task, mirror_task, ragged_task

MIRROR = mirror_task()
ANSWER = MIRROR["test"][0]["output"]


def with_arrays(dtype):
    def convert(pair):
        return {side: np.array(grid, dtype) for side, grid in pair.items()}

    return {part: [convert(pair) for pair in pairs] for part, pairs in MIRROR.items()}


def from_arrays():
    train = [(np.array(pair["input"]), np.array(pair["output"])) for pair in MIRROR["train"]]
    return Task(train, [np.array(MIRROR["test"][0]["input"])], id="arrays")


@pytest.mark.parametrize(
    ("task", "name"),
    [
        (MIRROR, "task"),
        (MIRROR | {"id": "007"}, "007"),
        (MIRROR["train"] + MIRROR["test"], "task"),
        ("mirror.json", "mirror"),
        (Path("mirror.json"), "mirror"),
        (with_arrays(np.uint8), "task"),
        (with_arrays(np.float32), "task"),
        (from_arrays(), "arrays"),
        (arckit.Task("kit", MIRROR["train"], MIRROR["test"]), "kit"),
    ],
)
def test_every_form_of_a_task_is_solved(task, name, write):
    write("mirror.json", MIRROR)
    result = solve(task, evaluations=BUDGET)
    assert (result.id, result.fits, result.attempts[0][0]) == (name, True, ANSWER)
    assert [path.name for path in Path().iterdir()] == ["mirror.json"]


def test_a_result_holds_attempts_programs_and_confidence():
    result = solve(MIRROR, time=1, seed=7)
    [[first, second]], [[best, *_]] = result.attempts, result.candidates
    assert first != second
    assert best.grid == first == best.program(MIRROR["test"][0]["input"])
    assert not best.guess
    assert result.confidence == [best.confidence]
    assert 0 < best.confidence <= 1
    assert all(result.program(given) == wanted for given, wanted in result.task.train)
    assert result.to_dict()["settings"]["seed"] == 7


def test_an_unsolved_task_has_only_guesses():
    result = solve(impossible_task(), evaluations=BUDGET)
    assert not result.fits
    assert {candidate.guess for candidate in result.candidates[0]} == {True}


def test_everything_public_survives_pickling():
    result = solve(MIRROR, evaluations=BUDGET)
    for value in [result, result.task, result.program, result.candidates[0][0]]:
        assert pickle.loads(pickle.dumps(value)) == value


def test_pictures_keep_an_id_as_text():
    name = '<script>&"é'
    result = solve({name: MIRROR}, evaluations=BUDGET)
    for value, text in [(result.task, name), (result, name), (Program.parse("crop"), "crop")]:
        assert text in "".join(ElementTree.fromstring(value._repr_svg_()).itertext())


def test_a_program_is_parsed_called_and_printed():
    text = "drop(black) | split_colours | sort(area, descending) | top | crop"
    program = Program.parse(text)
    grid = [[1, 1, 1, 0], [1, 0, 0, 2], [0, 0, 0, 2]]
    assert program(grid) == program(np.array(grid)) == [[2], [2]]
    assert str(program) == text
    assert "black" in program.reading
    with pytest.raises(ValueError, match="has no result here"):
        program([[0]])
    with pytest.raises(ValueError, match="row 1, column 2: expected a colour"):
        program([[0, -1]])


@pytest.mark.parametrize(
    ("call", "arguments", "exception"),
    [
        (lambda: solve("ragged.json"), ["--task", "ragged.json"], ValueError),
        (lambda: solve(ragged_task()), ["--task", "ragged.json"], ValueError),
        (lambda: load("."), ["--task", ".", "--evaluations=1"], ValueError),
        (lambda: solve("absent.json"), ["--task", "absent.json"], FileNotFoundError),
        (lambda: solve(MIRROR, time=-1), ["--task", "x", "--time=-1"], ValueError),
        (lambda: solve(MIRROR, search="x"), ["--task", "x", "--search=x"], ValueError),
        (lambda: solve(MIRROR, sead=1), ["--task", "x", "--sead=1"], TypeError),
        (lambda: Program.parse("crop | crap"), ["run", "bad.arc", "--task", "x"], ValueError),
    ],
)
def test_errors_have_the_command_lines_messages(call, arguments, exception, command, write):
    write("ragged.json", ragged_task())
    write("mirror.json", MIRROR)
    Path("bad.arc").write_text("crop | crap")
    with pytest.raises(exception, match=r"\w+ \w+") as raised:
        call()
    assert str(raised.value) in command(*arguments).stderr


@pytest.mark.parametrize(
    ("task", "exception", "message"),
    [
        (None, ValueError, "no task here"),
        ([], ValueError, "no task here"),
        ({"train": MIRROR["train"]}, ValueError, '"test" is missing'),
        (object(), TypeError, "but found object"),
        ([MIRROR, MIRROR], ValueError, "found 2; use solve_many"),
    ],
)
def test_what_is_not_one_task_is_refused(task, exception, message):
    with pytest.raises(exception, match=message):
        solve(task)


def test_answers_must_match_the_test_inputs():
    with pytest.raises(ValueError, match="2 answers for 1 test input"):
        Task([([[1]], [[2]])], [[[1]]], answers=[[[2]], [[2]]])
