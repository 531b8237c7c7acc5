"""Beam search for minimal sufficient explanations (MSXs), after Shitole et al. 2021.

A search is a generator: it yields the subsets it needs scored, and resumes once they are in its `scores`. So one
driver can fill a model's batches from many images, and no subset is scored twice. A subset is a bit mask.
"""

from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass

Scores = dict[int, float]
"""For each subset scored so far, the share of the predicted class's probability that it keeps."""


@dataclass(frozen=True, kw_only=True)
class Beam:
    threshold: float = 0.9
    width: int | None = 5
    """None keeps every insufficient set, which makes the search exhaustive."""
    max_explanations: int | None = 5
    max_size: int | None = None


def members(subset: int) -> list[int]:
    return [index for index in range(subset.bit_length()) if subset >> index & 1]


def search(objects: int, beam: Beam, scores: Scores) -> Generator[list[int], None, list[int]]:
    """Grows sets from empty, one object a level. Returns the MSXs, smallest first, then by the share they keep."""
    found: list[int] = []
    level = [0]
    while level:
        yield from _need(level, scores)
        level.sort(key=lambda subset: (-scores[subset], subset))
        for subset in level:
            if scores[subset] >= beam.threshold and not _holds_any(subset, found):
                minimal = yield from _prune(subset, beam.threshold, scores)
                found = [other for other in found if not _holds_any(other, [minimal])] + [minimal]
                if len(found) == beam.max_explanations:
                    return _ranked(found, scores)
        if level[0].bit_count() == beam.max_size:
            break
        kept = [subset for subset in level if not _holds_any(subset, found)][: beam.width]
        grown = {subset | 1 << index for subset in kept for index in range(objects) if not subset >> index & 1}
        level = [subset for subset in grown if not _holds_any(subset, found)]
    return _ranked(found, scores)


def search_with_fidelity(objects: int, beam: Beam, scores: Scores) -> Generator[list[int], None, list[int]]:
    """Also scores each MSX's `complement`, for Fidelity+."""
    found = yield from search(objects, beam, scores)
    yield from _need([complement(subset, objects) for subset in found], scores)
    return found


def complement(subset: int, objects: int) -> int:
    """The image without these objects. The bit after the objects' stands for the unlabelled pixels, which stay."""
    return (2 << objects) - 1 & ~subset


def parents(subsets: list[int]) -> list[int]:
    """For each subset, the set one object smaller that most of the others also extend; or itself, if few do."""
    children = Counter(subset ^ 1 << index for subset in subsets for index in members(subset))

    def parent(subset: int) -> int:
        best = max((subset ^ 1 << index for index in members(subset)), key=children.__getitem__, default=subset)
        return best if children[best] > 2 else subset

    return [parent(subset) for subset in subsets]


def _prune(subset: int, threshold: float, scores: Scores) -> Generator[list[int], None, int]:
    """Drops objects until none can go. A classifier need not be monotone, so each drop starts the trials anew."""
    for index in members(subset):
        smaller = subset ^ 1 << index
        yield from _need([smaller], scores)
        if scores[smaller] >= threshold:
            return (yield from _prune(smaller, threshold, scores))
    return subset


def _need(subsets: Iterable[int], scores: Scores) -> Iterator[list[int]]:
    if missing := sorted(set(subsets) - scores.keys()):
        yield missing


def _holds_any(subset: int, others: Iterable[int]) -> bool:
    return any(other & subset == other for other in others)


def _ranked(found: list[int], scores: Scores) -> list[int]:
    return sorted(found, key=lambda subset: (subset.bit_count(), -scores[subset], subset))
