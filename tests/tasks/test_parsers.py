"""`finetune` and `evaluate` on tiny random models of both of the paper's families."""

import json
from pathlib import Path

import pytest
from peft import PeftModel
from transformers import AutoModelForCausalLM

from glare_ray.errors import Interrupted, UserError
from glare_ray.sweep.catalog import Catalog
from glare_ray.sweep.inputs import Data, Model
from glare_ray.tasks.evaluate import Evaluate
from glare_ray.tasks.finetune import Finetune
from tests.nl2sql.tiny import tiny_model
from tests.tasks.trial import run_trial

SAMPLE = Catalog(Path.cwd()).data("sample-explanations")


def training(folder, family, **changes):
    model = Model(name=family, source=str(tiny_model(folder / family, family)))
    sizes = {"pairs": 24, "batch_size": 8, "validation_pairs": 4, "validation_questions": 0}
    return {"model": model, "vocabulary": SAMPLE, "learning_rate": 0.003, **sizes, **changes}


def losses(tables):
    return [row["loss"] for row in tables["losses"]]


@pytest.mark.parametrize("family", ["gemma2", "qwen2"])
def test_training_resumes_and_saves_a_plain_adapter_that_evaluate_serves(tmp_path, family):
    params = training(tmp_path, family)
    whole, _ = run_trial(Finetune(), tmp_path / "whole", **params)
    with pytest.raises(Interrupted):
        run_trial(Finetune(), tmp_path / "cut", stopping=lambda: True, **params)
    resumed, trial = run_trial(Finetune(), tmp_path / "cut", "finetune", **params)
    assert losses(resumed) == pytest.approx(losses(whole), abs=1e-6)
    assert losses(whole)[-1] < losses(whole)[0]

    base = AutoModelForCausalLM.from_pretrained(params["model"].source)
    config = PeftModel.from_pretrained(base, trial.folder / "files/adapter").peft_config["default"]
    assert (config.r, config.lora_alpha, config.lora_dropout) == (16, 32, 0.05)

    tables, _ = run_trial(Evaluate(), tmp_path / "test", parser=trial, explanations=SAMPLE, limit=2)
    for row in tables["answers"]:
        assert (row["parser"], row["fenced"], row["strict"]) == (f"{family} paper", False, False)
        assert "no query between" in row["reason"]


def test_golden_finetune(tmp_path):
    tables, _ = run_trial(Finetune(), tmp_path / "a", **training(tmp_path, "llama"))
    assert (Finetune.version, losses(tables)) == (1, pytest.approx([6.7001, 6.3914, 6.2516], abs=2e-3))


def test_golden_evaluate(tmp_path):
    tables, _ = run_trial(Evaluate(), tmp_path, baseline="regex", explanations=SAMPLE, questions="spelling", limit=40)
    rows = tables["answers"]
    found = rows[0]["question"], len(rows), sum(row["relaxed"] for row in rows), sum(row["strict"] for row in rows)
    assert (Evaluate.version, found) == (1, ("How conmon is cabinet in office?", 38, 14, 14))


def test_a_labs_own_questions(tmp_path):
    def evaluate(*rows):
        lines = (json.dumps({"question": question, "sql": sql}) for question, sql in rows)
        (tmp_path / "own.jsonl").write_text("\n".join(lines))
        file = Data(name="own", path=tmp_path / "own.jsonl")
        return run_trial(Evaluate(), tmp_path, baseline="regex", explanations=SAMPLE, file=file)[0]["answers"]

    classes = "SELECT DISTINCT class FROM images"
    rows = evaluate(("List all classes", classes), ("Is it raining?", ""), ("Is it snowing?", classes))
    assert [(row["strict"], row["refused"]) for row in rows] == [(True, False), (True, True), (False, True)]
    with pytest.raises(UserError, match="The right SQL for 'What\\?' does not run"):
        evaluate(("What?", "SELECT colour FROM images"))
