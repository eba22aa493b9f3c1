"""Runs the examples in the manual as they are printed."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from puzzles import mirror_task, saved

ROOT = Path(__file__).parents[2]


def example(page, language):
    text = (ROOT / "docs" / page).read_text()
    return re.search(f"```{language}\n(.*?)```", text, re.DOTALL)[1]


@pytest.mark.parametrize(("page", "folder"), [("python.md", "arc-out"), ("dask.md", "sweep")])
def test_a_python_example_answers_the_samples(page, folder, samples):
    Path("arc-data").symlink_to(samples.parent)
    Path("example.py").write_text(example(page, "python"))
    subprocess.run([sys.executable, "example.py"], check=True)
    assert saved(folder).keys() == {path.stem for path in samples.iterdir()}


def test_the_slurm_scripts_merged_shards_equal_a_single_run(command, write):
    tasks = write("tasks.json", {f"task {n}": mirror_task(n) for n in range(7)})
    script = example("slurm.md", "bash").replace("SHARDS=100", "SHARDS=3")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.defpath}"
    for shard in "123":
        job = {"PATH": path, "SLURM_ARRAY_TASK_ID": shard, "SLURM_CPUS_PER_TASK": "1"}
        subprocess.run(["bash", "-c", script, "sweep.sh", tasks], env=job, check=True)
    command("merge", *Path("shards").iterdir(), "--out", "merged")
    command("--task", tasks, "--evaluations", 200_000, "--out", "single")
    assert len(json.loads(Path("merged/submission.json").read_text())) == 7
    assert saved("merged") == saved("single")
