"""Attribute each document to its own class, and gather the attributions by lemma (section 4, Table I)."""

from __future__ import annotations

from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING, ClassVar

from pydantic import Field

from glare_ray.attribution.keywords import check_levels, lemma_totals, level_of
from glare_ray.attribution.labels import UNLABELLED
from glare_ray.attribution.settings import Integration, Settings
from glare_ray.attribution.words import require_parser
from glare_ray.errors import UserError
from glare_ray.sweep.inputs import Model, Params, Upstream
from glare_ray.sweep.task import Context, ShardedTask, Tables
from glare_ray.tasks._tables import table
from glare_ray.tasks._texts import classifier

if TYPE_CHECKING:
    import pyarrow as pa

_DOCUMENT = {"text_id": "int64", "label": "string", "class": "string"}


class KeywordsParams(Params, Integration):
    classifier: Upstream = Field(description="A `fit` trial with `goal: overfit`")
    levels: dict[str, tuple[float, float]] = Field({}, description="Bins of numeric labels, as `low: [1, 2]`")


class Keywords(ShardedTask[KeywordsParams]):
    params = KeywordsParams
    tables: ClassVar = {"keyword_documents": ("text_id",), "keyword_lemmas": ("text_id", "lemma")}

    def check(self, params: KeywordsParams) -> None:
        require_parser()
        check_levels(params.levels)
        if params.classifier.task != "fit" or params.classifier.params.get("goal") != "overfit":
            raise UserError("`classifier` must come from a `fit` stage with `goal: overfit`.")

    def rows(self, params: KeywordsParams) -> pa.Table:
        import pyarrow.parquet as pq

        segments = pq.read_table(params.classifier.folder / "tables/fit_predictions").sort_by(
            [("text_id", "ascending"), ("segment", "ascending")]
        )
        documents = [
            {
                "text_id": text_id,
                "label": label,
                "class": level_of(label, params.levels),
                "texts": [part["text"] for part in parts],
            }
            for (text_id, label), parts in groupby(segments.to_pylist(), itemgetter("text_id", "label"))
        ]
        return table(documents, **_DOCUMENT, texts=["string"])

    def shard_rows(self, params: KeywordsParams) -> int:
        return 16

    def shard(self, params: KeywordsParams, rows: pa.Table, context: Context) -> Tables:
        from glare_ray.attribution.methods import attribute

        fitted = params.classifier
        model = classifier(
            Model(name=fitted.name, source=str(fitted.folder / "files/model"), digest=fitted.digest), context
        )
        integration = params.model_dump(include=set(Integration.model_fields))
        documents, lemmas = rows.to_pylist(), []
        for label in sorted({document["label"] for document in documents} - {UNLABELLED}):
            own = [document for document in documents if document["label"] == label]
            texts = [text for document in own for text in document["texts"]]
            results = iter(attribute(model, texts, Settings(**integration, target=label)))
            for document in own:
                parts = [next(results) for _ in document["texts"]]
                document["hit_budget"] = any(part.integral.hit_budget for part in parts)
                lemmas += [document | {"lemma": k, "attribution": v} for k, v in lemma_totals(parts).items()]
        return {
            "keyword_documents": table(documents, **_DOCUMENT, hit_budget="bool"),
            "keyword_lemmas": table(lemmas, text_id="int64", lemma="string", attribution="float64"),
        }
