"""ZeRO 2 and 3 on two CPU ranks, through Ray Train inside Tune trials, against one worker."""

import signal

import pytest
import torch
from safetensors.torch import load_file

from tests.nl2sql.tiny import tiny_model
from tests.sweep.folder import wait_for

pytestmark = pytest.mark.cluster


def spec(lab, **changes):
    """Each copy of the model differs in an option that no task reads, or the three would be one trial."""
    tiny_model(lab.folder / "tiny")
    models = {
        name: {"id": "tiny", "options": {"micro_batch": 3, "copy": name}, "resources": resources}
        for name, resources in {
            "one": {},
            "zero2": {"workers": 2, "deepspeed": "zero2"},
            "zero3": {"workers": 2, "deepspeed": "zero3"},
        }.items()
    }
    params = {"vocabulary": "sample-explanations", "pairs": 40, "batch_size": 10, "dropout": 0, "learning_rate": 1e-3}
    params |= {"validation_pairs": 4, "validation_questions": 0} | changes
    return lab.write(task="finetune", models=models, params=params, grid={"model": list(models)})


def assert_same_as_one_worker(lab):
    rows = lab.json("query", "SELECT model, trial, list(loss ORDER BY step) AS losses FROM losses JOIN trials USING (trial) GROUP BY ALL ORDER BY model")
    assert [row["model"] for row in rows] == ["one", "zero2", "zero3"]
    adapters = [load_file(next((lab.store / "trials" / row["trial"]).rglob("adapter_model.safetensors"))) for row in rows]
    assert all(weight.abs().max() > 1e-4 for weight in adapters[0].values())
    for row, adapter in zip(rows[1:], adapters[1:], strict=True):
        assert row["losses"] == pytest.approx(rows[0]["losses"], abs=1e-5)
        torch.testing.assert_close(adapter, adapters[0], atol=2e-5, rtol=0)


def test_two_ranks_equal_one_worker_even_when_interrupted(lab):
    """Both two-rank trials want every CPU, so this also shows that they take turns."""
    path = spec(lab, pairs=200)
    process = lab.start(path, "--cpus", 2, "--only", "model=zero3")
    wait_for(lambda: [t for state in lab.json("status") for t in state["running"] if t.get("done")] or process.poll())
    process.send_signal(signal.SIGINT)
    output = process.communicate()[0]
    assert process.returncode == 130, output
    assert list(lab.store.glob("work/*/scratch/zero3-on-2/0*"))

    process = lab.start(path, "--cpus", 2)
    output = process.communicate(timeout=600)[0]
    assert process.returncode == 0, output
    assert_same_as_one_worker(lab)
