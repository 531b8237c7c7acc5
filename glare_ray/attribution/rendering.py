"""Section 3.4: from words' attributions to the values that a reader is shown."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from glare_ray.attribution.words import align, parse, word_spans

if TYPE_CHECKING:
    from glare_ray.attribution.methods import Attribution


def _links(doc: Any) -> Iterator[tuple[int, int]]:
    for token in doc:
        if token.dep_ in ("neg", "prt"):
            yield token.i, token.head.i
        if token.dep_ == "neg":
            for child in token.head.children:
                if child.dep_ == "auxpass" or (child.dep_ == "acomp" and token.head.pos_ == "AUX"):
                    yield child.i, token.head.i


def word_groups(doc: Any) -> np.ndarray:
    """Each word's group, named by its first word: a negation with what it negates, a verb with its particle.

    Groups that share a word are merged, so no word is counted twice.
    """
    groups = np.arange(len(doc))
    for one, other in _links(doc):
        first, last = sorted((groups[one], groups[other]))
        groups[groups == last] = first
    return groups


def coherent(attributions: np.ndarray, groups: np.ndarray, score: float) -> np.ndarray:
    """For each word, its group's total, or zero where that opposes the sign of F(x)."""
    totals = np.bincount(groups, attributions)[groups]
    return np.where(totals * score > 0, totals, 0.0)


def scale_largest(values: np.ndarray, score: float) -> np.ndarray:
    """Section 3.4: the strongest word shows F(x)."""
    return values * abs(score) / np.abs(values).max() if values.any() else values


def scale_sum(values: np.ndarray, groups: np.ndarray, score: float) -> np.ndarray:
    """Section 3.5: the words add up to F(x). A group's total is divided among its words, so it counts once."""
    shares = values / np.bincount(groups)[groups]
    return shares * score / shares.sum() if shares.any() else shares


def render(result: Attribution, *, grouped: bool) -> list[dict[str, Any]]:
    """The words of a text, each with its own `attribution`, its `group` and the value `shown`."""
    spans = word_spans(result.text)
    if not spans:
        return []
    attributions = align(result.offsets, result.integral.attributions, spans)
    groups = word_groups(parse(result.text, spans)) if grouped else np.arange(len(spans))
    shown = scale_largest(coherent(attributions, groups, result.score), result.score)
    return [
        {"word": result.text[start:end], "start": start, "end": end, "attribution": own, "shown": value, "group": group}
        for (start, end), own, value, group in zip(
            spans, attributions.tolist(), shown.tolist(), groups.tolist(), strict=True
        )
    ]
