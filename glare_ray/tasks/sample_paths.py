"""Sample each path once, and give Eq. 3 for several N. An `attribute` stage reads it through `paths`."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from pydantic import Field

from glare_ray.attribution.settings import Baseline, Settings, StepCount
from glare_ray.sweep.task import Context, ShardedTask, Tables
from glare_ray.tasks._tables import table
from glare_ray.tasks._texts import SEGMENT, TextParams, classifier

if TYPE_CHECKING:
    import pyarrow as pa


class SamplePathsParams(TextParams):
    target: str | int | None = None
    baselines: tuple[Baseline, ...] = Field(("zero", "mask", "padding", "mean"), min_length=1)
    step_counts: tuple[StepCount, ...] = Field((50, 100, 300, 700, 1000), min_length=1)
    sum_tolerance: float = Field(0.001, ge=0, le=0.5, description="L1 distance from each direct sum, over its norm")


class SamplePaths(ShardedTask[SamplePathsParams]):
    params = SamplePathsParams
    tables: ClassVar = {"path_sums": ("text_id", "segment", "baseline", "steps")}

    def check(self, params: SamplePathsParams) -> None:
        params.check_texts()

    def rows(self, params: SamplePathsParams) -> pa.Table:
        return params.segments()

    def shard_rows(self, params: SamplePathsParams) -> int:
        return 4

    def shard(self, params: SamplePathsParams, rows: pa.Table, context: Context) -> Tables:
        from glare_ray.attribution.loading import target_index
        from glare_ray.attribution.methods import paper_sums

        model, counts, found = classifier(params.model, context), sorted(set(params.step_counts)), []
        source = {"model": params.model.digest, "target": target_index(model.model.config, params.target)}
        for baseline in dict.fromkeys(params.baselines):
            settings = Settings(baseline=baseline, target=params.target)
            sums = paper_sums(model, rows["text"].to_pylist(), settings, counts, params.sum_tolerance)
            for row, integrals in zip(rows.to_pylist(), sums, strict=True):
                found += [
                    row | source | vars(integral) | {"baseline": baseline, "steps": steps}
                    for steps, integral in zip(counts, integrals, strict=True)
                ]
        columns = {"text": "string", "model": "string", "target": "int64", "baseline": "string", "steps": "int64"}
        sums_columns = {"attributions": ["float64"], "evaluations": "int64", "estimated_error": "float64"}
        return {"path_sums": table(found, **SEGMENT, **columns, **sums_columns)}
