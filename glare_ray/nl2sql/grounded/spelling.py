"""Repair of mistyped words, which leaves real words alone: `chiar` is a chair, but `chain` is not."""

import math
from collections.abc import Iterable, Mapping
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from glare_ray.nl2sql.grounded.phrases import vocabulary

RARE = 1500
"""A word that the dictionary counts less often may be a slip of the finger too."""
_KEYS = {
    key: (y, x + y / 2) for y, row in enumerate(["qwertyuiop", "asdfghjkl", "zxcvbnm"]) for x, key in enumerate(row)
}


@cache
def english() -> Mapping[str, int]:
    from spellchecker import SpellChecker

    return SpellChecker().word_frequency.dictionary


def adjacent(key: str) -> list[str]:
    return [other for other in _KEYS if key in _KEYS and 0 < math.dist(_KEYS[key], _KEYS[other]) < 1.2]


def slip(typed: str, meant: str) -> float:
    """How unlikely a typing error is: about 0.5 for a swap or a doubled letter, and 1 for an arbitrary edit."""
    if (distance := OSA.distance(typed, meant)) > 1:
        return distance
    at = next((i for i, pair in enumerate(zip(typed, meant, strict=False)) if pair[0] != pair[1]), None)
    if len(typed) < len(meant):
        cost = 0.6
    elif len(typed) > len(meant):
        at = len(meant) if at is None else at
        cost = 0.5 if at and typed[at] == typed[at - 1] else 0.9
    elif sorted(typed) == sorted(meant):
        cost = 0.5
    else:
        cost = 0.8 if at is not None and typed[at] in adjacent(meant[at]) else 1.0
    return cost + 0.25 * (at == 0)


class Speller:
    def __init__(self, name_words: Iterable[str], synonym_words: Iterable[str]) -> None:
        self._prior = {word: 0.03 * math.log10(english().get(word, 1) + 1) for word in vocabulary() if word.isalpha()}
        self._prior |= {word: 0.1 for word in synonym_words if word not in self._prior}
        self._prior |= dict.fromkeys(name_words, 0.17)
        self._known = sorted(self._prior)

    def repairs(self, word: str) -> list[str]:
        """The likeliest meant words, several on a tie; none for a word that is right or beyond repair."""
        count = english().get(word, 0)
        if word in self._prior or len(word) < 2 or not word.isalpha() or count >= RARE:
            return []
        reach = 2 if len(word) >= 7 and not count else 1
        near = process.extract(word, self._known, scorer=OSA.distance, score_cutoff=reach, limit=None)
        costs = {meant: slip(word, meant) - self._prior[meant] for meant, _, _ in near}
        if count:
            costs = {meant: cost for meant, cost in costs.items() if cost < 0.6}
        return sorted(meant for meant, cost in costs.items() if cost == min(costs.values()))
