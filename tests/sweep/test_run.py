"""Sweeps of a lab's own tasks on a real Ray."""

import shutil

import pytest

pytestmark = pytest.mark.usefixtures("shared_ray")


def powers(lab, bases, name="sweep", **params):
    return lab.write(name, task="lab:Power", params={"trace": str(lab.folder), **params}, grid={"base": bases})


def lengths(lab, **params):
    return lab.write(task="lab:Lengths", params={"texts": "texts.csv", "trace": str(lab.folder), **params})


def test_nothing_is_recomputed_and_a_grown_grid_runs_only_the_new(lab):
    path = powers(lab, [2, 3], exponent=2)
    launch = lab.run(path).stdout.split()[1].rstrip(":")
    lab.run(path)
    assert lab.states(launch) == ["done", "done"]
    grown = lab.json("plan", path, "base=[2,3,4]")
    assert [(row["state"], row["why"]) for row in grown] == [("done", ""), ("done", ""), ("todo", "new: base=4")]
    assert grown[2]["estimate"]["bytes"] > 0
    lab.run(path, "base=[3,4]")
    assert sorted(lab.events) == ["power 2", "power 3", "power 4"]
    assert lab.column("SELECT value FROM powers ORDER BY 1") == [9, 16]
    assert lab.column("SELECT value FROM powers ORDER BY 1", "--all") == [4, 9, 16]


def test_a_changed_input_is_never_served_old_results(lab):
    path = lengths(lab)
    lab.run(path)
    assert lab.column("SELECT total FROM totals") == [21]
    (lab.folder / "texts.csv").write_text("text\nzz\n")
    assert [(row["state"], row["why"]) for row in lab.json("plan", path)] == [("todo", "texts changed")]
    lab.run(path)
    assert lab.column("SELECT total FROM totals") == [2]


def test_a_failed_trial_keeps_its_finished_shards(lab):
    path = lengths(lab, fail_once_at="ffffff")
    lab.run(path, expect=1)
    [failure] = lab.json("status")[0]["failed"]
    assert failure["cause"] == "ValueError: bad row"
    lab.run(path)
    assert sorted(lab.events) == ["shard a", "shard ccc", "shard eeeee", "shard eeeee"]
    assert lab.column("SELECT length FROM lengths") == [1, 2, 3, 4, 5, 6]


def test_stages_only_and_redo(lab):
    stages = {
        "power": {"task": "lab:Power", "params": {"trace": str(lab.folder)}, "grid": {"base": [2, 3]}},
        "double": {"task": "lab:Double", "params": {"source": {"from": "power"}}, "grid": {"factor": [2, 10]}},
    }
    path = lab.write(stages=stages)
    lab.run(path, "--only", "factor=10", "--only", "base=3")
    assert lab.column("SELECT value FROM doubles") == [30]
    lab.run(path)
    lab.run(path, "--only", "stage=power", "--only", "base=2", "--redo")
    assert lab.events == ["power 3", "power 2", "power 2"]
    assert lab.column("SELECT value FROM doubles JOIN trials USING (trial) ORDER BY base, factor") == [4, 20, 6, 30]


def test_what_can_pass_is_retried_and_the_rest_fails_once_without_stopping_others(lab):
    troubles = ["bug", "memory", "network", "dies", "doubles", "full disk"]
    stages = {
        trouble: {"task": "lab:Power", "params": {"trouble": trouble, "base": base, "trace": str(lab.folder)}}
        for base, trouble in enumerate(troubles)
    }
    stages["follower"] = {"task": "lab:Double", "params": {"source": {"from": "bug"}}}
    path = lab.write(stages=stages)
    lab.run(path, expect=1)
    assert [lab.events.count(f"power {base}") for base in range(6)] == [1, 3, 3, 2, 1, 1]
    assert lab.states(path) == ["failed", "done", "done", "done", "failed", "failed", "failed"]
    assert lab.column("SELECT shrink FROM powers ORDER BY base") == [4, 1, 1]
    failures = lab.json("status")[0]["failed"]
    for failure, cause in zip(failures, ["a bug", "the same base", "No space left", "which failed"], strict=True):
        assert cause in failure["cause"]
    with open(failures[0]["log"]) as log:  # noqa: PTH123
        assert "Traceback" in log.read()
    lab.run(path, "--only", "stage=full disk")


def test_a_damaged_file_is_left_out_of_views_and_made_again(lab):
    path = powers(lab, [2, 3])
    lab.run(path)
    next(lab.store.glob("trials/power-2-*/tables/powers/data.parquet")).write_bytes(b"PAR1")
    assert "is damaged" in lab.json("plan", path)[0]["why"]
    assert lab.column("SELECT base FROM powers") == [3]
    lab.run(path)
    assert lab.column("SELECT base FROM powers ORDER BY 1") == [2, 3]


def test_a_trial_that_can_never_fit_is_refused(lab):
    models = {"big": {"id": "a/b", "revision": "0" * 40, "resources": {"gpus": 2, "cpu_fallback": False}}}
    (lab.folder / "a/b").mkdir(parents=True)
    (lab.folder / "a/b/config.json").write_text("{}")
    outcome = lab.run(lab.write(task="lab:Power", models=models, params={"model": "big"}), expect=2)
    assert "2 GPU(s), but there is 1 node(s) with 2 CPU(s) and 0 GPU(s)" in outcome.stderr


def test_stores_merge_by_copying_and_gc_removes_only_when_told(lab):
    lab.run(powers(lab, [2]))
    lab.run(powers(lab, [3]))
    lab.run(powers(lab, [3, 4], name="theirs"), "--store", "theirs")
    shutil.copytree(lab.folder / "theirs", lab.store, dirs_exist_ok=True)
    assert lab.column("SELECT base FROM powers ORDER BY 1", "--all") == [2, 3, 4]
    assert lab.json("gc") == []
    assert any("trials/power-2-" in row["path"] for row in lab.json("gc", "--earlier"))
    assert lab.column("SELECT count(*) FROM powers", "--all") == [3]
    lab.json("gc", "--earlier", "--delete")
    assert lab.column("SELECT base FROM powers ORDER BY 1", "--all") == [3, 4]


def test_a_newer_store_is_refused(lab):
    lab.store.mkdir()
    (lab.store / "store.json").write_text('{"format": 2}')
    assert "Upgrade glare-ray" in lab.glare("status").stderr


def test_a_private_ray_leaves_the_well_known_port_to_standing_clusters():
    import ray
    from ray._private.ray_constants import DEFAULT_DASHBOARD_AGENT_LISTEN_PORT

    [node] = ray.nodes()
    assert node["DashboardAgentListenPort"] != DEFAULT_DASHBOARD_AGENT_LISTEN_PORT
