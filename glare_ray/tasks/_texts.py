"""What the tasks that read texts share: their inputs, and the way from those to segments and a classifier."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from pydantic import Field

from glare_ray.attribution.corpus import Selection, choose, prepare, read_texts
from glare_ray.attribution.loading import Checkpoint, load_tokenizer
from glare_ray.sweep.inputs import Data, Model, Params
from glare_ray.sweep.task import Context

if TYPE_CHECKING:
    import pyarrow as pa

    from glare_ray.attribution.classifier import Classifier


class TextParams(Params, Selection):
    model: Model = Field("bertagent")  # type: ignore[assignment]
    texts: Data

    def selection(self) -> Selection:
        return self.over(self.texts.layout)

    def check_texts(self, also: tuple[str, ...] = ()) -> None:
        if self.texts.path.exists():  # an earlier stage may have yet to write it
            read_texts(self.texts.path, self.texts.layout, self.selection().column, also)

    def all_segments(self) -> list[dict[str, Any]]:
        texts, modified = self.texts.model_dump_json(), self.texts.path.stat().st_mtime_ns
        normalized = bool(self.model.options.get("normalize"))
        return _prepared(texts, modified, checkpoint(self.model), self.selection(), normalized)

    def segments(self) -> pa.Table:
        import pyarrow as pa

        return pa.Table.from_pylist(choose(self.all_segments(), self.selection()))


@lru_cache(maxsize=4)
def _prepared(
    texts: str, modified: int, model: Checkpoint, selection: Selection, normalized: bool
) -> list[dict[str, Any]]:
    """A grid reads the same few files again and again. `modified` only keys the cache."""
    data = Data.model_validate_json(texts)
    found, _ = read_texts(data.path, data.layout, selection.column)
    return prepare(found, load_tokenizer(model), selection, normalized=normalized)


def checkpoint(model: Model) -> Checkpoint:
    return Checkpoint(model.source, model.revision, model.digest)


def classifier(model: Model, context: Context) -> Classifier:
    from glare_ray.attribution.classifier import load_classifier

    loaded = load_classifier(checkpoint(model), context.device, model.precision)
    loaded.shrink = context.shrink
    return loaded


SEGMENT = {"text_id": "int64", "segment": "int64"}
QUALITY = {"evaluations": "int64", "estimated_error": "float64", "hit_budget": "bool"}
TOKEN = {"start": "int64", "end": "int64", "attribution": "float64"}
WORD = {"word": "string", **TOKEN, "shown": "float64", "group": "int64"}
