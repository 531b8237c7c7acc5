"""A lab's two quick tasks: one fits a weight, and one scores texts with it."""

import json
from pathlib import Path

import pyarrow as pa

from glare_ray import Data, Model, Params, Task, Upstream


class FitParams(Params):
    model: Model
    rate: float = 0.1
    seed: int = 7


class Fit(Task[FitParams]):
    params = FitParams
    tables = {"descent": ("step",)}

    def run(self, params, context):
        target, weight, rows = json.loads(Path(params.model.source, "config.json").read_text())["target"], 0.0, []
        for step in range(10):
            weight += params.rate * (target - weight)
            # `batch_noise` stands for a result that moves with the batch size.
            rows.append({"step": step, "loss": (target - weight) ** 2, "batch_noise": 1 + 0.01 * context.shrink})
        (context.files / "weight").write_text(str(weight))
        return {"descent": pa.Table.from_pylist(rows)}


class ScoreParams(Params):
    fitted: Upstream
    texts: Data


class Score(Task[ScoreParams]):
    params = ScoreParams
    tables = {"scores": ("text_id",)}

    def run(self, params, context):
        weight = float((params.fitted.folder / "files" / "weight").read_text())
        texts = params.texts.path.read_text().splitlines()
        scores = [weight * len(text) for text in texts]
        return {"scores": pa.table({"text_id": range(len(texts)), "text": texts, "score": scores})}
