"""How many segments a data set has of each length in tokens, before and after sampling (Figure 1)."""

from collections import Counter
from typing import ClassVar

from glare_ray.attribution.corpus import choose
from glare_ray.sweep.inputs import Resources
from glare_ray.sweep.task import Context, Tables, Task
from glare_ray.tasks._tables import table
from glare_ray.tasks._texts import TextParams


class CountLengths(Task[TextParams]):
    params = TextParams
    tables: ClassVar = {"text_lengths": ("length",)}

    def check(self, params: TextParams) -> None:
        params.check_texts()

    def resources(self, params: TextParams) -> Resources:
        return Resources(cpus=1)

    def run(self, params: TextParams, context: Context) -> Tables:
        rows = params.all_segments()
        counts, sampled = (Counter(row["length"] for row in part) for part in (rows, choose(rows, params.selection())))
        found = [
            {"length": length, "segments": counts[length], "sampled": sampled[length]} for length in sorted(counts)
        ]
        return {"text_lengths": table(found, length="int64", segments="int64", sampled="int64")}
