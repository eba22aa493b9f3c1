"""Ctrl-C and other threads, during searches that would otherwise go on for days."""

import _thread
import signal
import subprocess
import sys
import threading

import pytest
from arc_evolve import solve, solve_many
from puzzles import impossible_task, mirror_task, saved

ENDLESS = 10**12


@pytest.fixture(autouse=True)
def heeding_ctrl_c():
    """A shell starts background jobs with Ctrl-C ignored, and these searches would never end."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_another_thread_runs_during_a_search_and_can_interrupt_it():
    # The timer's thread needs the GIL, so this ends only if the search has released it.
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.5, _thread.interrupt_main).start()
        solve(impossible_task(), evaluations=ENDLESS)


def test_ctrl_c_keeps_what_was_found_and_frees_the_folder():
    def press_ctrl_c(_):
        signal.raise_signal(signal.SIGINT)

    tasks = {"easy": mirror_task(), "endless": impossible_task()}
    with pytest.raises(KeyboardInterrupt):
        solve_many(tasks, evaluations=ENDLESS, threads=1, out="out", progress=press_ctrl_c)
    assert saved("out")["easy"]["fits"]
    again = []
    solve_many({"easy": tasks["easy"]}, evaluations=ENDLESS, out="out", progress=again.append)
    assert again == []


def test_the_command_ends_with_130_and_no_traceback(write):
    tasks = write("tasks.json", {"easy": mirror_task(), "endless": impossible_task()})
    flags = ["--task", tasks, f"--evaluations={ENDLESS}", "--threads=1"]
    command = [sys.executable, "-m", "arc_evolve", *flags]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as running:
        first_line = running.stderr.readline()
        running.send_signal(signal.SIGINT)
        assert first_line.startswith("[1/2] easy")
        assert running.stderr.read().endswith("The same command goes on from here.\n")
    assert running.returncode == 130
