from itertools import count

import yaml

from glare_ray.nl2sql.model.backend import Backend
from glare_ray.store.store import Store
from glare_ray.sweep.plan import make_plan
from tests.nl2sql.tiny import tiny_model


def test_a_half_trained_adapter_fails_and_a_whole_one_verifies(tmp_path, monkeypatch, without_ray, glare):
    monkeypatch.chdir(tmp_path)
    tiny_model(tmp_path / "tiny")
    params = {"model": "tiny", "vocabulary": "sample-explanations", "pairs": 32, "batch_size": 4}
    params |= {"learning_rate": 0.003, "validation_pairs": 4, "validation_questions": 0}
    (tmp_path / "train.yaml").write_text(yaml.safe_dump({"task": "finetune", "params": params}))

    without_ray(make_plan("train.yaml", [], Store("whole")), threads=2)
    with monkeypatch.context() as patch:  # The last four of eight steps leave the weights alone.
        steps, step = count(), Backend.step
        patch.setattr(Backend, "step", lambda self, rate: step(self, rate * (next(steps) < 4)))
        without_ray(make_plan("train.yaml", [], Store("half")))

    for store in ("whole", "half"):
        assert glare("pin", "train.yaml", "-o", f"{store}.yaml", "--store", store).exit_code == 0
    assert glare("verify", "whole.yaml").exit_code == 0
    outcome = glare("verify", "half.yaml", "--json")
    assert outcome.exit_code == 1
    assert "losses.validation_loss" in {one["measure"] for one in outcome.json()["figures"] if not one["ok"]}
