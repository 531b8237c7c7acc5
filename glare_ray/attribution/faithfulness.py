"""The quality measures of section 2.2."""

from __future__ import annotations

import math
import zlib
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from glare_ray.attribution.words import Span, align, word_spans

if TYPE_CHECKING:
    from glare_ray.attribution.classifier import Classifier
    from glare_ray.attribution.methods import Attribution


def comprehensiveness(score: float, without_top: float) -> float:
    """Eq. 4."""
    return abs(score - without_top)


def sufficiency(score: float, top_alone: float) -> float:
    """Eq. 5."""
    return abs(score - top_alone)


def approximation_error(total: float, score: float, baseline_score: float) -> float | None:
    """Eq. 6. None where F(x) and F(x0) agree to fp32 rounding, since the equation then divides by nothing."""
    change = score - baseline_score
    return None if abs(change) <= 1e-6 * max(1, abs(score)) else abs((total - change) / change)


def top_count(fraction: float, words: int) -> int:
    return math.ceil(round(fraction * words, 9))  # 0.28 * 25 is a little over 7 in floating point


def keep_words(text: str, words: Sequence[Span], kept: Sequence[int]) -> str:
    """The text with only some of its words. Spacing is kept where it can be, and words are never run together."""
    if len(kept) == len(words):
        return text
    result, previous = "", None
    for index in sorted(kept):
        start, end = words[index]
        if previous is not None:
            gap = text[words[index - 1][1] : start]
            result += gap if previous == index - 1 else " " * bool(gap or text[start].isalnum())
        result += text[start:end]
        previous = index
    return result


def _deletions(result: Attribution, fractions: Sequence[float], seed: int) -> Iterator[tuple[str, float, str, str]]:
    words = word_spans(result.text)
    strength = np.abs(align(result.offsets, result.integral.attributions, words))
    rankings = {
        "attribution": np.argsort(-strength, kind="stable"),
        "random": np.random.default_rng([seed, zlib.crc32(result.text.encode())]).permutation(len(words)),
    }
    for name, order in rankings.items() if words else ():
        for fraction in fractions:
            top, rest = np.split(order, [top_count(fraction, len(words))])
            yield name, fraction, *(keep_words(result.text, words, part.tolist()) for part in (rest, top))  # type: ignore[misc]


def faithfulness(
    classifier: Classifier, results: Sequence[Attribution], fractions: Sequence[float], target: int, seed: int
) -> list[list[dict[str, Any]]]:
    """For each text, Eqs. 4 and 5 at each fraction: with words ranked by attribution, and at random as a control."""
    deletions = [list(_deletions(result, fractions, seed)) for result in results]
    texts = dict.fromkeys(text for rows in deletions for row in rows for text in row[2:])
    inputs = {text: classifier.tokenizer.encode(text).ids for text in texts}
    # Deleting a word can change how its neighbours are split, and so push a full segment over the limit.
    inputs = {text: ids for text, ids in inputs.items() if 0 < len(ids) <= classifier.tokenizer.limit}
    scores = dict(zip(inputs, classifier.scores(list(inputs.values()), target).tolist(), strict=True))
    return [
        [
            {
                "ranking": ranking,
                "fraction": fraction,
                "comprehensiveness": comprehensiveness(result.score, scores[rest]) if rest in scores else None,
                "sufficiency": sufficiency(result.score, scores[top]) if top in scores else None,
            }
            for ranking, fraction, rest, top in rows
        ]
        for result, rows in zip(results, deletions, strict=True)
    ]
