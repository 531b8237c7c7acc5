"""Faults that reach the whole command, so each run here is a process with its own Ray."""

import signal

import pytest

from tests.sweep import faults


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_lets_trials_save_and_the_rerun_finishes_on_one_cpu(lab, number):
    stages = {
        "slow": {"task": "lab:Power", "params": {"until": str(lab.folder / "go")}},
        "sharded": {"task": "lab:Lengths", "params": {"texts": "texts.csv"}},
    }
    path = lab.write(stages=stages)
    process = lab.start(path, "--cpus", 1)
    [running] = lab.wait_for_progress(process)
    assert {"node", "loss"} <= running.keys()
    process.send_signal(number)
    assert "run again to go on" in lab.finish(process, expect=128 + number)
    assert list(lab.store.glob("work/*/scratch/ticks"))
    if number == signal.SIGTERM:
        (lab.folder / "go").touch()
        lab.finish(lab.start(path, "--cpus", 1))
        assert lab.states(path) == ["done", "done"]


def test_two_people_on_one_store_compute_each_trial_once(lab):
    params = {"trace": str(lab.folder), "seconds": 1}
    paths = [lab.write(f"s{first}", task="lab:Power", params=params, grid={"base": [first, 3, 4]}) for first in (1, 2)]
    for process in [lab.start(path, "--cpus", 1) for path in paths]:
        lab.finish(process)
    assert sorted(lab.events) == [f"power {base}" for base in (1, 2, 3, 4)]
    assert lab.column("SELECT base FROM powers ORDER BY 1") == [1, 2, 3, 4]


def test_sigkills_leave_the_results_of_an_undisturbed_run(tmp_path):
    assert faults.check(tmp_path, kills=2, seed=0, size=1)[0] == {"worker": 1, "driver": 1}
