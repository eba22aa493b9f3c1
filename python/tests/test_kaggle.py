"""Executes the notebook in a folder laid out like Kaggle's, with a Python that lacks the package.
The wheel comes from `dist/`, where `maturin build --out dist` leaves it."""

import json
import shutil
import site
import venv
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from puzzles import impossible_task, mirror_task, ragged_task

ROOT = Path(__file__).parents[2]
COMPETITION = "input/competitions/arc-prize"


@pytest.fixture
def execute(tmp_path, monkeypatch, write):
    """Runs the notebook on a short total time, in a kernel of a new virtual environment."""
    venv.create("env", with_pip=True)
    # The kernel borrows this environment's libraries, but not the package under test.
    [libraries] = tmp_path.glob("env/lib/*/site-packages")
    for item in Path(site.getsitepackages()[0]).iterdir():
        if not item.name.startswith("arc_evolve") and not (libraries / item.name).exists():
            (libraries / item.name).symlink_to(item)
    start = [str(tmp_path / "env/bin/python"), "-m", "ipykernel", "-f", "{connection_file}"]
    write("kernels/bare/kernel.json", {"argv": start, "display_name": "bare", "language": "python"})
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))

    [wheel] = ROOT.glob("dist/*.whl")
    Path("input/wheel").mkdir(parents=True)
    shutil.copy(wheel, "input/wheel")
    Path("working").mkdir()

    notebook = nbformat.read(ROOT / "kaggle/arc-evolve.ipynb", as_version=4)
    [parameters] = [
        cell for cell in notebook.cells if "parameters" in cell.metadata.get("tags", [])
    ]
    parameters.source += '\nTOTAL_TIME = "3s"'
    place = {"metadata": {"path": "working"}}
    return NotebookClient(notebook, kernel_name="bare", resources=place).execute


def test_the_notebook_answers_every_task_of_the_test_split(execute, write):
    tasks = {"easy": mirror_task(), "hard": impossible_task(), "broken": ragged_task()}
    answers = {name: task["test"][0].pop("output") for name, task in tasks.items()}
    write(f"{COMPETITION}/arc-agi_test_challenges.json", tasks)
    write(f"{COMPETITION}/arc-agi_training_challenges.json", {"other": mirror_task(1)})
    execute()
    submission = json.loads(Path("working/submission.json").read_text())
    assert submission.keys() == tasks.keys()
    assert all(test.keys() == {"attempt_1", "attempt_2"} for [test] in submission.values())
    assert submission["easy"][0]["attempt_1"] == answers["easy"]


def test_the_notebook_says_what_is_not_attached(execute):
    with pytest.raises(CellExecutionError, match=r"one arc-agi_test_challenges.json.*found 0"):
        execute()
