"""Times the Python interface against a native binary on the same work, and prints the medians.

python python/benches/interface.py target/release/arc-evolve
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median

import arc_evolve
from distributed import Client

SAMPLES = Path(__file__).resolve().parents[2] / "arc-data" / "samples"

Command = Sequence[str | Path]


def compare(title: str, commands: dict[str, Command], rounds: int, tasks: int = 1) -> None:
    """Runs the commands in turn, so that a change in the machine's load falls on all of them."""
    times: dict[str, list[tuple[float, float]]] = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            times[name].append(timed(command))
    print(f"\n{title}, median of {rounds}")
    for name, runs in times.items():
        wall, cpu = (1000 * median(column) / tasks for column in zip(*runs, strict=True))
        print(f"{name:32} {wall:9.3f} ms wall {cpu:9.3f} ms CPU")


def timed(command: Command) -> tuple[float, float]:
    """The wall and CPU seconds of a whole process, in an empty folder."""
    with tempfile.TemporaryDirectory() as folder:
        wall, cpu = time.perf_counter(), cpu_of_children()
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        return time.perf_counter() - wall, cpu_of_children() - cpu


def cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def python(code: str) -> Command:
    return [sys.executable, "-c", f"import json, arc_evolve as ae; {code}"]


def first_answer(binary: Path) -> None:
    task = SAMPLES / "mirror-into-four.json"
    flags = [f"--task={task}", "--evaluations=3000", "--threads=1"]
    commands: dict[str, Command] = {
        "native command": [binary, *flags],
        "the wheel's command": [Path(sys.executable).with_name("arc-evolve"), *flags],
        "solve": python(f"ae.solve({str(task)!r}, evaluations=3000, threads=1)"),
        "Python doing nothing": [sys.executable, "-c", ""],
    }
    compare("Start to first answer", commands, rounds=21)


def batch(binary: Path, folder: Path, copies: int, evaluations: int) -> None:
    samples = arc_evolve.load(SAMPLES).items()
    tasks = {f"{name}-{n}": task.to_dict() for name, task in samples for n in range(copies)}
    file = folder / "tasks.json"
    file.write_text(json.dumps(tasks))
    path, search = repr(str(file)), f"evaluations={evaluations}, threads=1"
    commands: dict[str, Command] = {
        "native command": [binary, f"--task={file}", f"--evaluations={evaluations}", "--threads=1"],
        "solve_many(path, out=...)": python(f"ae.solve_many({path}, out='out', {search})"),
        "solve_many(dicts)": python(f"ae.solve_many(json.load(open({path})), {search})"),
        "solve(dict) in a loop": python(
            f"[ae.solve(task, {search}) for task in json.load(open({path})).values()]"
        ),
    }
    title = f"Each of {len(tasks)} tasks at {evaluations} evaluations"
    compare(title, commands, rounds=5, tasks=len(tasks))


def cluster(copies: int) -> None:
    samples = arc_evolve.load(SAMPLES).items()
    tasks = {f"{name}-{n}": task for name, task in samples for n in range(copies)}
    with (
        Client(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as client,
        tempfile.TemporaryDirectory() as out,
    ):
        started = time.perf_counter()
        arc_evolve.solve_many(tasks, evaluations=1, out=out, client=client, progress=False)
        wall = 1000 * (time.perf_counter() - started) / len(tasks)
    print(f"\nEach of {len(tasks)} tasks at 1 evaluation on two Dask workers: {wall:.3f} ms wall")


def main() -> None:
    binary = Path(sys.argv[1]).resolve()
    first_answer(binary)
    with tempfile.TemporaryDirectory() as folder:
        # With next to no search, what is left is the cost of the interface.
        batch(binary, Path(folder), copies=100, evaluations=1)
        batch(binary, Path(folder), copies=1, evaluations=20_000)
    cluster(copies=1000)


if __name__ == "__main__":
    main()
