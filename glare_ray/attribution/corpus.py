"""A file of texts, as the rows that are attributed."""

import math
from collections.abc import Mapping, Sequence
from operator import itemgetter
from pathlib import Path
from typing import Annotated, Any

import pyarrow as pa
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from glare_ray.attribution.loading import Tokenizer
from glare_ray.attribution.preparation import check_text, clean, normalize, sample_evenly, segments
from glare_ray.attribution.settings import Seed
from glare_ray.attribution.words import sentence_spans
from glare_ray.errors import UserError
from glare_ray.tables import read_table


class Selection(BaseModel):
    """Which texts of a file, and how they are prepared. What is left out comes from `layout.sample`, if it is there."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    column: str | None = Field(None, description="The column that holds the texts, if not `text`")
    remove: tuple[Annotated[str, Field(min_length=1)], ...] | None = Field(None, description="Strings to blank out")
    clean: bool | None = Field(None, description="Remove mentions, links, tags, symbols and double spaces")
    sentences: bool | None = Field(None, description="Make each sentence a segment")
    min_tokens: int | None = Field(None, ge=0)
    max_tokens: int | None = Field(None, ge=1, description="Longer segments are left out, not cut")
    per_length: int | None = Field(None, ge=1, description="At most this many segments of each length in tokens")
    limit: int | None = Field(None, ge=1, description="At most this many segments")
    seed: Seed = 0

    def over(self, layout: Mapping[str, Any]) -> "Selection":
        """This selection, completed from a data set's layout."""
        if "seed" in layout.get("sample", {}):
            raise UserError("layout.sample.seed: the seed belongs to the task. Set `seed` in the sweep's params.")
        own = self.model_dump(include=set(Selection.model_fields), exclude_none=True)
        try:
            return Selection(**{**layout.get("sample", {}), **own})
        except ValidationError as error:
            first = error.errors()[0]
            raise UserError(f"layout.sample.{first['loc'][0]}: {first['msg']}.") from None


def read_texts(
    path: Path, layout: Mapping[str, Any], column: str | None = None, also: tuple[str, ...] = ()
) -> tuple[list[str], pa.Table]:
    """A file's texts, and its table with the columns in `also`."""
    column = column or "text"
    table = read_table(path, [column, *also], **{key: value for key, value in layout.items() if key != "sample"})
    if not len(table):
        raise UserError(f"{path} holds no texts.")
    if pa.types.is_nested(table[column].type):
        raise UserError(f"{path}: the column '{column}' holds lists or records, not texts.")
    texts = ["" if cell is None else str(cell) for cell in table[column].to_pylist()]
    for text, line in zip(texts, table["line"].to_pylist(), strict=True):
        check_text(text, f"{path}, line {line},")
    return texts, table


def split(text: str, tokenizer: Tokenizer, *, sentences: bool = False) -> list[dict[str, Any]]:
    """A text's segments, each with its number and its `start` in the text."""
    parts = (sentence_spans(text) if sentences else None) or [(0, len(text))]
    spans = [(at + start, at + end) for at, stop in parts for start, end in segments(text[at:stop], tokenizer)]
    return [{"segment": number, "start": start, "text": text[start:end]} for number, (start, end) in enumerate(spans)]


def prepare(
    texts: Sequence[str], tokenizer: Tokenizer, selection: Selection, *, normalized: bool = False
) -> list[dict[str, Any]]:
    """Every segment, with its `length` in tokens. `text_id` counts the file's texts from 0."""
    rows = []
    for text_id, text in enumerate(texts):
        for unwanted in selection.remove or ():
            text = text.replace(unwanted, " ")
        text = clean(text) if selection.clean else text
        text = normalize(text) if normalized else text
        for part in split(text, tokenizer, sentences=bool(selection.sentences)):
            rows.append({"text_id": text_id, "length": len(tokenizer.encode(part["text"]).content), **part})
    return rows


def choose(rows: Sequence[dict[str, Any]], selection: Selection) -> list[dict[str, Any]]:
    shortest, longest = selection.min_tokens or 0, selection.max_tokens or math.inf
    rows = [row for row in rows if shortest <= row["length"] <= longest]
    if not rows:
        raise UserError(f"No text has from {shortest} to {longest} tokens. Widen `min_tokens` and `max_tokens`.")
    return sample_evenly(
        rows, itemgetter("length"), per_kind=selection.per_length, limit=selection.limit, seed=selection.seed
    )
