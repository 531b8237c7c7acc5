"""Section 4: from documents' attributions to lemmas, and from numeric labels to levels."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from glare_ray.attribution.labels import as_number
from glare_ray.attribution.words import align, parse, word_spans
from glare_ray.errors import UserError

if TYPE_CHECKING:
    from glare_ray.attribution.methods import Attribution

Levels = Mapping[str, tuple[float, float]]


def lemma_totals(segments: Sequence[Attribution]) -> dict[str, float]:
    """Each lemma's attribution in one document, over all its occurrences. Numbers and punctuation are left out."""
    totals: defaultdict[str, float] = defaultdict(float)
    for segment in segments:
        words = word_spans(segment.text)
        values = align(segment.offsets, segment.integral.attributions, words)
        for token, value in zip(parse(segment.text, words), values.tolist(), strict=True):
            if any(character.isalpha() for character in token.text):
                totals[token.lemma_.lower()] += value
    return totals


def check_levels(levels: Levels) -> None:
    for name, (low, high) in levels.items():
        if low > high:
            raise UserError(f"The level '{name}' runs from {low:g} down to {high:g}. Give the lower end first.")
    for one, other in pairwise(sorted(levels, key=levels.__getitem__)):
        if levels[one][1] >= levels[other][0]:
            raise UserError(f"The levels '{one}' and '{other}' overlap. Both ends belong to a level.")


def level_of(label: str, levels: Levels) -> str:
    """The bin that holds a numeric label. Any other label is its own class."""
    value = as_number(label)
    if not levels or value is None:
        return label
    for name, (low, high) in levels.items():
        if low <= value <= high:
            return name
    raise UserError(f"The label {label} is in none of the `levels`. Widen one, or add another.")
