"""Texts in which raters highlighted spans of characters."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from glare_ray.attribution.corpus import read_texts
from glare_ray.attribution.words import Span, sentence_spans
from glare_ray.errors import UserError


def overlapping(spans: Sequence[Sequence[int]], start: int, end: int) -> list[Span]:
    """The parts of `spans` between `start` and `end`, counted from `start`."""
    clipped = ((max(left, start) - start, min(right, end) - start) for left, right in spans)
    return [(left, right) for left, right in clipped if left < right]


@dataclass(frozen=True)
class Highlighted:
    text_id: int
    text: str
    ratings: dict[int, list[Span]]
    """The spans of each rater who gave any."""

    def within(self, start: int, end: int) -> dict[int, list[Span]]:
        """The ratings that mark more than white space in a part of the text."""
        part = self.text[start:end]
        clipped = {rater: overlapping(spans, start, end) for rater, spans in self.ratings.items()}
        return {rater: spans for rater, spans in clipped.items() if any(part[a:b].strip() for a, b in spans)}

    def record(self) -> dict[str, Any]:
        return {"text": self.text, "raters": [{"spans": spans} for spans in self.ratings.values()]}


def highlighted_sentences(post: Highlighted) -> Iterator[tuple[Span, dict[int, list[Span]]]]:
    """Every sentence, with the ratings that touch it."""
    for span in sentence_spans(post.text):
        yield span, post.within(*span)


def read_highlights(path: Path, layout: Mapping[str, Any]) -> list[Highlighted]:
    """Rows of `text` and `raters: [{spans: [[start, end]]}]`. Ratings and texts with no spans are skipped."""
    texts, table = read_texts(path, layout, also=("raters",))
    posts = []
    for text_id, (text, row) in enumerate(zip(texts, table.to_pylist(), strict=True)):
        where = f"{path}, line {row['line']}"
        try:
            given = [[(int(a), int(b)) for a, b in rater["spans"] or ()] for rater in row["raters"] or ()]
        except (TypeError, KeyError, ValueError, OverflowError):
            raise UserError(f'{where}: `raters` must be a list such as [{{"spans": [[0, 5]]}}].') from None
        for start, end in (span for spans in given for span in spans):
            if not 0 <= start <= end <= len(text):
                raise UserError(f"{where}: the span [{start}, {end}] is not within the text's {len(text)} characters.")
        if ratings := {rater: spans for rater, spans in enumerate(given) if spans}:
            posts.append(Highlighted(text_id, text, ratings))
    if not posts:
        raise UserError(f"{path}: no rater highlighted anything.")
    return posts
