"""Split highlighted texts into sentences to fit a model on, and other texts on which to measure plausibility."""

import json
from typing import ClassVar

from pydantic import Field

from glare_ray.attribution.highlights import highlighted_sentences, read_highlights
from glare_ray.attribution.labels import held_out
from glare_ray.attribution.settings import Seed
from glare_ray.sweep.inputs import Data, Params
from glare_ray.sweep.task import Context, Tables, Task
from glare_ray.tasks._tables import table


class SplitHighlightsParams(Params):
    highlights: Data
    holdout: float = Field(0.2, gt=0, lt=1, description="The share of texts kept for measuring")
    seed: Seed = 0


class SplitHighlights(Task[SplitHighlightsParams]):
    """Writes `train.parquet` and `test.parquet` (sentences, labelled with the share of raters who highlighted each)
    and `measured.jsonl` (the held-out texts, with their highlights)."""

    params = SplitHighlightsParams
    tables: ClassVar = {"highlight_splits": ("part",)}

    def check(self, params: SplitHighlightsParams) -> None:
        if params.highlights.path.exists():
            read_highlights(params.highlights.path, params.highlights.layout)

    def run(self, params: SplitHighlightsParams, context: Context) -> Tables:
        import pyarrow.parquet as pq

        posts = read_highlights(params.highlights.path, params.highlights.layout)
        apart = held_out([(post.text_id, post.text) for post in posts], params.holdout, params.seed)
        counts = []
        for part in ("train", "test"):
            chosen = [post for post in posts if (post.text_id in apart) == (part == "test")]
            rows = [
                {"text": post.text[start:end], "label": len(ratings) / len(post.ratings)}
                for post in chosen
                for (start, end), ratings in highlighted_sentences(post)
            ]
            pq.write_table(table(rows, text="string", label="float64"), context.files / f"{part}.parquet")
            counts.append({"part": part, "texts": len(chosen), "sentences": len(rows)})
        lines = [json.dumps(post.record()) + "\n" for post in posts if post.text_id in apart]
        (context.files / "measured.jsonl").write_text("".join(lines), encoding="utf-8")
        return {"highlight_splits": table(counts, part="string", texts="int64", sentences="int64")}
