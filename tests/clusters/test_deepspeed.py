"""ZeRO 2 and 3 on two CPU ranks, through Ray Train inside Tune trials, against one worker."""

import signal

import pytest
import torch
from safetensors.torch import load_file

from tests.nl2sql.tiny import tiny_model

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
    curves = "SELECT model, trial, list(loss ORDER BY step) AS losses FROM losses JOIN trials USING (trial)"
    rows = lab.json("query", f"{curves} GROUP BY ALL ORDER BY model")
    assert [row["model"] for row in rows] == ["one", "zero2", "zero3"]
    adapters = [
        load_file(next((lab.store / "trials" / row["trial"]).rglob("adapter_model.safetensors"))) for row in rows
    ]
    assert all(weight.abs().max() > 1e-4 for weight in adapters[0].values())
    for row, adapter in zip(rows[1:], adapters[1:], strict=True):
        assert row["losses"] == pytest.approx(rows[0]["losses"], abs=1e-5)
        torch.testing.assert_close(adapter, adapters[0], atol=2e-5, rtol=0)


def test_two_ranks_equal_one_worker_even_when_interrupted(lab):
    """Both two-rank trials want every CPU, so this also shows that they take turns."""
    path = spec(lab, pairs=200)
    process = lab.start(path, "--cpus", 2, "--only", "model=zero3")
    lab.wait_for_progress(process)
    process.send_signal(signal.SIGINT)
    lab.finish(process, expect=130)
    assert list(lab.store.glob("work/*/scratch/zero3-on-2/0*"))

    lab.finish(lab.start(path, "--cpus", 2))
    assert_same_as_one_worker(lab)
