"""Fine-tune a marker model with a held-out score, or overfit a classifier for its keywords (section 4)."""

from __future__ import annotations

from typing import Any, ClassVar, Literal

from pydantic import Field

from glare_ray.attribution.corpus import choose
from glare_ray.attribution.labels import class_names, held_out, read_labels
from glare_ray.attribution.loading import load_network, load_tokenizer
from glare_ray.errors import UserError
from glare_ray.sweep.inputs import Data, Model
from glare_ray.sweep.task import Context, Tables, Task
from glare_ray.tasks._tables import table
from glare_ray.tasks._texts import SEGMENT, TextParams, checkpoint


class FitParams(TextParams):
    model: Model = Field("roberta-base")  # type: ignore[assignment]
    label: str = Field("label", description="The column to learn")
    goal: Literal["regress", "classify", "overfit"] = "classify"
    test: Data | None = Field(None, description="Held-out texts, with the same columns")
    holdout: float = Field(0.1, gt=0, lt=1, description="Without `test`, the share held out. `overfit` holds out none")
    epochs: int | None = Field(None, ge=1, description="3 if left out; for `overfit`, a cap of 50")
    learning_rate: float = Field(2e-5, gt=0)
    batch: int = Field(16, ge=1)
    autocast: bool = Field(False, description="Train with bf16 products. The weights stay fp32")


class Fit(Task[FitParams]):
    params = FitParams
    tables: ClassVar = {"fits": (), "fit_epochs": ("epoch",), "fit_predictions": ("text_id", "segment")}

    def check(self, params: FitParams) -> None:
        if params.goal == "overfit" and params.test:
            raise UserError("`goal: overfit` trains on every text and is not tested. Remove `test`.")
        for part in filter(None, (params, _test_params(params))):
            part.check_texts()
            if part.texts.path.exists():
                _labels(part)

    def run(self, params: FitParams, context: Context) -> Tables:
        import torch

        from glare_ray.attribution.training import Recipe, accuracy_ceiling, predict, train

        training, scored = _split(params)
        overfit = params.goal == "overfit"
        names = ["score"] if params.goal == "regress" else class_names([row["label"] for row in training])
        tokenizer = load_tokenizer(checkpoint(params.model))
        inputs = [tokenizer.encode(row["text"]).ids for row in training]
        targets = [row["label"] if params.goal == "regress" else names.index(row["label"]) for row in training]

        torch.manual_seed(params.seed)
        labelling = {"id2label": dict(enumerate(names)), "label2id": {name: i for i, name in enumerate(names)}}
        model, _ = load_network(
            checkpoint(params.model), dtype=torch.float32, ignore_mismatched_sizes=True, **labelling
        )
        if model.config.pad_token_id is None:
            raise UserError(f"'{params.model.name}' has no padding token. Fit an encoder, such as roberta-base.")
        recipe = Recipe(
            epochs=params.epochs or (50 if overfit else 3),
            learning_rate=params.learning_rate,
            batch=params.batch,
            seed=params.seed,
            bf16=params.autocast,
            overfit=overfit,
        )
        history = train(
            model.to(context.device),
            inputs,
            torch.tensor(targets),
            recipe,
            checkpoint=context.scratch / "checkpoint.pt",
            shrink=context.shrink,
            progress=context.progress,
            stopping=context.stopping,
        )
        model.save_pretrained(context.files / "model")
        tokenizer.backend.save_pretrained(context.files / "model")

        logits = predict(model, [tokenizer.encode(row["text"]).ids for row in scored], max(1, 32 // context.shrink))
        predictions = [_prediction(row, one.tolist(), names) for row, one in zip(scored, logits, strict=True)]
        ceiling = accuracy_ceiling(inputs, targets) if overfit else None
        note = _shortfall(history[-1]["accuracy"], ceiling, len(inputs)) if ceiling else None
        summary = {"trained_on": len(inputs), "epochs_run": len(history), "accuracy_ceiling": ceiling, "note": note}
        answer = {"label": "string", "predicted": "string", "value": "float64", "prediction": "float64"}
        return {
            "fits": table([summary], trained_on="int64", epochs_run="int64", accuracy_ceiling="float64", note="string"),
            "fit_epochs": table(history, epoch="int64", loss="float64", accuracy="float64"),
            "fit_predictions": table(predictions, **SEGMENT, text="string", **answer),
        }


def _test_params(params: FitParams) -> FitParams | None:
    return params.model_copy(update={"texts": params.test, "limit": None, "per_length": None}) if params.test else None


def _labels(params: FitParams) -> list[Any]:
    return read_labels(params.texts.path, params.texts.layout, params.selection().column, params.label, params.goal)


def _labelled(params: FitParams) -> list[dict[str, Any]]:
    """Segments, each with its text's label."""
    labels = _labels(params)
    rows = [row | {"label": labels[row["text_id"]]} for row in params.all_segments()]
    return choose([row for row in rows if row["label"] is not None], params.selection())


def _split(params: FitParams) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    """The rows to train on, and those to score."""
    rows = _labelled(params)
    if params.goal == "overfit":
        return rows, rows
    if test := _test_params(params):
        return rows, _labelled(test)
    apart = held_out([(row["text_id"], row["text"]) for row in rows], params.holdout, params.seed)
    return [row for row in rows if row["text_id"] not in apart], [row for row in rows if row["text_id"] in apart]


def _prediction(row: dict[str, Any], logits: list[float], names: list[str]) -> dict[str, Any]:
    if len(names) == 1:
        return row | {"label": None, "value": row["label"], "prediction": logits[0]}
    return row | {"predicted": names[logits.index(max(logits))]}


def _shortfall(accuracy: float, ceiling: float, rows: int) -> str | None:
    notes = []
    if ceiling < 1:
        clashes = round((1 - ceiling) * rows)
        notes.append(f"Accuracy 1 is impossible: {clashes} text(s) repeat another text under a different label.")
    if accuracy < ceiling:
        notes.append(f"Training stopped at accuracy {accuracy:.3f}, short of {ceiling:.3f}. Raise `epochs`.")
    return " ".join(notes) or None
