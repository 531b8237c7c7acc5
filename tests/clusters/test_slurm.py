from pathlib import Path

import pytest
import yaml

from tests.clusters.slurm import AVAILABLE, SITE, loopback_slurm
from tests.sweep.folder import wait_for

pytestmark = [pytest.mark.cluster, pytest.mark.skipif(not AVAILABLE, reason="needs root, and Debian's Slurm and munge")]


@pytest.fixture
def slurm():
    with loopback_slurm():
        yield


def site(lab, **changes):
    (lab.folder / "site.yaml").write_text(yaml.safe_dump(SITE | changes))
    return "--cluster", "site.yaml"


def submit(lab, path, cluster):
    outcome = lab.glare("submit", path, *cluster)
    assert outcome.exit_code == 0, outcome.output


def job(lab, sweep):
    return lab.json("status", sweep)[0]["jobs"][-1]


def assert_ends(lab, sweep, state):
    wait_for(lambda: job(lab, sweep)["state"].startswith(("ended", "cancelled")), seconds=420)
    log = Path(job(lab, sweep)["log"]).read_text()
    assert job(lab, sweep)["state"] == state, log
    return log


def test_a_frozen_sweep_uses_both_nodes_requeues_at_its_time_limit_and_finishes(slurm, lab):
    params = {"meet": 2, "trace": str(lab.folder), "until": str(lab.folder / "go")}
    stages = {
        "power": {"task": "lab:Power", "params": params, "grid": {"base": [2, 3]}},
        "sharded": {"task": "lab:Lengths", "params": {"texts": "texts.csv"}},
    }
    cluster = site(lab, nodes=2, time="2", save_seconds=60)
    assert lab.glare("doctor", lab.write(stages=stages), *cluster).exit_code == 0
    submit(lab, "sweep.yaml", cluster)
    (lab.folder / "texts.csv").write_text("text\nedited while it queues\n")
    (lab.folder / "lab.py").write_text("raise SystemExit('edited too')")
    wait_for(lambda: {trial.get("node") for trial in lab.json("status", "sweep")[0]["running"]} == {"n1", "n2"})
    log = Path(job(lab, "sweep")["log"])
    wait_for(lambda: "requeueing" in log.read_text())
    assert len(list(lab.store.glob("work/*/scratch/ticks"))) == 2
    (lab.folder / "go").touch()
    assert_ends(lab, "sweep", "ended with exit status 0")
    assert lab.column("SELECT value FROM powers ORDER BY 1") == [2, 3]
    assert lab.column("SELECT total FROM totals") == [21]
    assert (lab.store / "reports/sweep/index.html").exists()


def test_jobs_on_one_node_do_not_harm_each_other(slurm, lab):
    """One of two is cancelled, and the other goes on without a restart. A third, elsewhere, fails."""
    cluster = site(lab, options=["--nodelist=n1"])
    for base, name in enumerate(["kept", "cancelled"]):
        params = {"base": base, "trace": str(lab.folder), "until": str(lab.folder / "go")}
        submit(lab, lab.write(name, task="lab:Power", params=params), cluster)
    failing = lab.write("failing", task="lab:Power", params={"trouble": "bug"})
    submit(lab, failing, site(lab, options=["--nodelist=n2"]))
    wait_for(lambda: len(lab.events) == 2)
    assert lab.glare("cancel", "cancelled").exit_code == 0
    assert_ends(lab, "cancelled", "cancelled or killed")
    (lab.folder / "go").touch()
    assert_ends(lab, "kept", "ended with exit status 0")
    assert_ends(lab, "failing", "ended with exit status 1")
    assert sorted(lab.events) == ["power 0", "power 1"]
    assert lab.column("SELECT node FROM powers") == ["n1"]
