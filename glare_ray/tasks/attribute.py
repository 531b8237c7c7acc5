"""Attribute a classifier's scores to tokens and words, and measure how faithful that is (Eqs. 1-6)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import Field

from glare_ray.attribution.loading import target_index
from glare_ray.attribution.settings import Settings
from glare_ray.errors import UserError
from glare_ray.sweep.inputs import Upstream
from glare_ray.sweep.task import Context, ShardedTask, Tables
from glare_ray.tasks._tables import table
from glare_ray.tasks._texts import QUALITY, SEGMENT, TOKEN, WORD, TextParams, classifier

if TYPE_CHECKING:
    import pyarrow as pa

    from glare_ray.attribution.quadrature import Integral


class AttributeParams(TextParams, Settings):
    fractions: tuple[Annotated[float, Field(ge=0, le=1)], ...] = Field(
        (0.1, 0.2, 0.3, 0.5, 0.7, 0.9), description="The f of Eqs. 4 and 5; empty to skip them"
    )
    groups: bool = Field(False, description="Join negations and phrasal verbs in `shown`; needs spaCy's model")
    paths: Upstream | None = Field(None, description="A `sample-paths` trial to take Eq. 3 from")


class Attribute(ShardedTask[AttributeParams]):
    params = AttributeParams
    tables: ClassVar = {
        "attributions": ("text_id", "segment"),
        "faithfulness": ("text_id", "segment", "ranking", "fraction"),
    }

    def check(self, params: AttributeParams) -> None:
        from glare_ray.attribution.words import require_parser

        params.check_texts()
        if params.groups:
            require_parser()
        if params.paths is None:
            return
        if params.paths.task != "sample-paths":
            raise UserError(f"`paths` must come from a `sample-paths` stage, not from `{params.paths.task}`.")
        if params.method != "ig" or params.rule != "paper" or params.steps == "adaptive":
            raise UserError("`paths` holds Eq. 3 only: use it with `method: ig`, `rule: paper` and a numeric `steps`.")

    def rows(self, params: AttributeParams) -> pa.Table:
        return params.segments()

    def shard_rows(self, params: AttributeParams) -> int:
        return 16

    def shard(self, params: AttributeParams, rows: pa.Table, context: Context) -> Tables:
        from glare_ray.attribution.faithfulness import approximation_error, faithfulness
        from glare_ray.attribution.methods import attribute
        from glare_ray.attribution.rendering import render

        model, texts = classifier(params.model, context), rows["text"].to_pylist()
        target = target_index(model.model.config, params.target)
        known = _sampled(params, params.paths, texts, target) if params.paths else None
        results = attribute(model, texts, params, known)
        measures = faithfulness(model, results, sorted(set(params.fractions)), target, params.seed)
        attributions: list[dict[str, Any]] = []
        deletions: list[dict[str, Any]] = []
        for row, result, measured in zip(rows.to_pylist(), results, measures, strict=True):
            error = approximation_error(result.integral.attributions.sum(), result.score, result.baseline_score)
            shown = {"tokens": result.tokens(), "words": render(result, grouped=params.groups)}
            attributions.append(row | vars(result) | vars(result.integral) | shown | {"approximation_error": error})
            deletions += [row | one for one in measured]
        return {
            "attributions": table(
                attributions,
                **SEGMENT,
                start="int64",
                text="string",
                length="int64",
                score="float64",
                baseline_score="float64",
                **QUALITY,
                approximation_error="float64",
                tokens=[TOKEN],
                words=[WORD],
            ),
            "faithfulness": table(
                deletions,
                **SEGMENT,
                ranking="string",
                fraction="float64",
                comprehensiveness="float64",
                sufficiency="float64",
            ),
        }


def _sampled(params: AttributeParams, paths: Upstream, texts: list[str], target: int) -> list[Integral]:
    import numpy as np
    import pyarrow.parquet as pq

    from glare_ray.attribution.quadrature import Integral

    wanted = {"model": params.model.digest, "target": target, "baseline": params.baseline, "steps": params.steps}
    filters = [*((name, "=", value) for name, value in wanted.items()), ("text", "in", texts)]
    found = {row["text"]: row for row in pq.read_table(paths.folder / "tables/path_sums", filters=filters).to_pylist()}
    if not all(text in found for text in texts):
        raise UserError(
            f"'{paths.name}' did not sample these paths. Give both stages the same model, texts, selection and target, "
            f"and list {params.baseline} in its `baselines` and {params.steps} in its `step_counts`."
        )
    # The estimate there is of the distance to the direct sum. A fixed rule has none of its distance to Eq. 1.
    return [Integral(np.array(found[text]["attributions"]), found[text]["evaluations"]) for text in texts]
