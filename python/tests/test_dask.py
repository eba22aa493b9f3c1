"""`solve_many` on a real cluster of two worker processes on loopback."""

import os
import signal
from concurrent.futures import CancelledError
from pathlib import Path

import pytest
from arc_evolve import solve_many
from distributed import Client, LocalCluster
from distributed.client import ClosedClientError
from puzzles import BUDGET, impossible_task, mirror_task, returned, saved

TASKS = {f"easy-{n}": mirror_task(n) for n in range(20)} | {
    f"hard-{n}": impossible_task(n) for n in range(20)
}


@pytest.fixture
def client():
    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
        ) as cluster,
        Client(cluster, set_as_default=False) as connected,
    ):
        yield connected


@pytest.fixture
def few_in_flight(monkeypatch):
    """Keeps most tasks unsent when the first result arrives, however fast the workers are."""
    monkeypatch.setattr("arc_evolve._dask.MOST_IN_FLIGHT", 8)


def test_a_run_that_loses_a_worker_equals_a_run_in_one_process(client, few_in_flight):
    # Stopped first, the victim is sure to die holding orders that it has not answered.
    address, victim = client.run(os.getpid).popitem()
    os.kill(victim, signal.SIGSTOP)
    lost = []

    def kill_once(_):
        if not lost:
            lost.append(client.processing()[address])
            os.kill(victim, signal.SIGKILL)

    results = solve_many(TASKS, evaluations=BUDGET, out="many", client=client, progress=kill_once)
    alone = solve_many(TASKS, evaluations=BUDGET, out="one", threads=1)
    assert lost[0]
    assert returned(results) == returned(alone) == saved("many")
    assert Path("many/submission.json").read_text() == Path("one/submission.json").read_text()


def test_an_interrupted_run_resumes_on_the_cluster_or_off_it(client, few_in_flight):
    def press_ctrl_c(_):
        raise KeyboardInterrupt

    options = {"evaluations": BUDGET, "out": "out"}
    with pytest.raises(KeyboardInterrupt):
        solve_many(TASKS, client=client, progress=press_ctrl_c, **options)
    [done] = saved("out")
    searched = []
    solve_many(TASKS, client=client, progress=searched.append, **options)
    solve_many(TASKS, progress=searched.append, **options)
    assert sorted(result.id for result in searched) == sorted(TASKS.keys() - {done})


def test_a_run_that_loses_its_scheduler_raises_and_keeps_its_results(client, few_in_flight):
    with pytest.raises((CancelledError, ClosedClientError, OSError)):
        solve_many(
            TASKS,
            evaluations=BUDGET,
            out="out",
            client=client,
            progress=lambda _: client.cluster.close(),
        )
    assert 0 < len(saved("out")) < len(TASKS)


def test_a_workers_failure_is_recorded_and_tried_again(client):
    def remove_the_solver():
        from arc_evolve import _native

        del _native.carry_out

    client.run(remove_the_solver)
    options = {"evaluations": BUDGET, "out": "out"}
    with pytest.warns(UserWarning, match="the search failed: AttributeError"):
        assert solve_many([mirror_task()], client=client, **options)["task-1"].error
    assert solve_many([mirror_task()], **options)["task-1"].fits


def test_saved_programs_reach_the_workers(client):
    solve_many([mirror_task()], evaluations=BUDGET, out="first")
    results = solve_many([mirror_task(1)], evaluations=1, warm_start="first", client=client)
    assert results["task-1"].fits


def test_a_total_time_is_refused(client):
    with pytest.raises(ValueError, match="not with a client"):
        solve_many(TASKS, total_time="1m", client=client)
