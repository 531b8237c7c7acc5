"""Do people highlight the words that carry the attribution? (Section 3.5, Figure 8.)"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, ClassVar

from pydantic import Field

from glare_ray.attribution.corpus import Selection, choose, split
from glare_ray.attribution.highlights import overlapping, read_highlights
from glare_ray.attribution.loading import load_tokenizer
from glare_ray.attribution.settings import Settings
from glare_ray.attribution.words import require_parser
from glare_ray.errors import UserError
from glare_ray.sweep.inputs import Data, Model, Params
from glare_ray.sweep.task import Context, ShardedTask, Tables
from glare_ray.tasks._tables import table
from glare_ray.tasks._texts import QUALITY, SEGMENT, WORD, checkpoint, classifier

if TYPE_CHECKING:
    import pyarrow as pa


class PlausibilityParams(Params, Settings):
    model: Model = Field("bertagent")  # type: ignore[assignment]
    highlights: Data
    max_tokens: int | None = Field(None, ge=1, description="Longer sentences are left out, not cut")
    limit: int | None = Field(None, ge=1, description="At most this many sentences")


class Plausibility(ShardedTask[PlausibilityParams]):
    params = PlausibilityParams
    tables: ClassVar = {"plausibility": ("text_id", "segment", "rater")}

    def check(self, params: PlausibilityParams) -> None:
        require_parser()
        if params.highlights.path.exists():
            read_highlights(params.highlights.path, params.highlights.layout)

    def rows(self, params: PlausibilityParams) -> pa.Table:
        tokenizer, rows = load_tokenizer(checkpoint(params.model)), []
        for post in read_highlights(params.highlights.path, params.highlights.layout):
            for part in split(post.text, tokenizer, sentences=True):
                if ratings := post.within(part["start"], part["start"] + len(part["text"])):
                    length = len(tokenizer.encode(part["text"]).content)
                    rows.append(part | {"text_id": post.text_id, "length": length, "ratings": json.dumps(ratings)})
        if not rows:
            raise UserError(f"{params.highlights.path}: no highlight covers a word.")
        chosen = choose(rows, Selection(max_tokens=params.max_tokens, limit=params.limit, seed=params.seed))
        return table(chosen, **SEGMENT, text="string", ratings="string")

    def shard_rows(self, params: PlausibilityParams) -> int:
        return 16

    def shard(self, params: PlausibilityParams, rows: pa.Table, context: Context) -> Tables:
        import numpy as np

        from glare_ray.attribution.methods import attribute
        from glare_ray.attribution.plausibility import captured, polished
        from glare_ray.attribution.rendering import render

        results, found = attribute(classifier(params.model, context), rows["text"].to_pylist(), params), []
        for row, result in zip(rows.to_pylist(), results, strict=True):
            words = render(result, grouped=True)
            shares = polished(words, result.score)
            for rater, spans in json.loads(row["ratings"]).items():
                marked = np.array([bool(overlapping(spans, word["start"], word["end"])) for word in words])
                measured = {"rater": int(rater), "score": result.score, "words": words, **captured(shares, marked)}
                highlighted = " ".join(word["word"] for word, mark in zip(words, marked, strict=True) if mark)
                found.append(row | vars(result.integral) | measured | {"highlighted": highlighted})
        measures = dict.fromkeys(("score", "highlight_fraction", "highlight", "maximum", "random"), "float64")
        texts = {"text": "string", "highlighted": "string", "words": [WORD]}
        return {"plausibility": table(found, **SEGMENT, rater="int64", **measures, **QUALITY, **texts)}
