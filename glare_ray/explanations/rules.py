"""A short monotone DNF for each class, by greedy cover over its explanations."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

Rule = tuple[str, ...]
"""Holds for an image that has all of these objects."""


class Contents:
    """Which images have which objects. A set of images is a bit mask, so covering is quick on large data."""

    def __init__(self, objects_by_image: Sequence[Iterable[str]]) -> None:
        self.size = len(objects_by_image)
        images = defaultdict(list)
        for image, objects in enumerate(objects_by_image):
            for name in objects:
                images[name].append(image)
        self._with = {name: self.among(indices) for name, indices in images.items()}

    def among(self, indices: Iterable[int]) -> int:
        flags = np.zeros(self.size, dtype=bool)
        flags[list(indices)] = True
        return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")

    def matching(self, rule: Rule) -> int:
        images = (1 << self.size) - 1
        for name in rule:
            images &= self._with.get(name, 0)
        return images


def is_held_out(image_id: str, share: float, seed: int) -> bool:
    """Depends on the id alone, so an image keeps its side when the data grow."""
    return int.from_bytes(hashlib.sha256(f"{seed} {image_id}".encode()).digest()[:4]) < share * 2**32


def greedy_cover(
    candidates: Iterable[Rule], contents: Contents, wanted: int, others: int, max_rules: int
) -> list[Rule]:
    """Adds the rule that most raises the DNF's F1 for the `wanted` images against the `others`, while any does.

    Coverage alone would choose `wall` for every room. Ties go to the shorter rule, then to the alphabet.
    """
    ordered = sorted(set(candidates), key=lambda rule: (len(rule), rule))
    matches = {rule: contents.matching(rule) & (wanted | others) for rule in ordered}
    total = wanted.bit_count()

    def f1(images: int) -> float:
        return 2 * (images & wanted).bit_count() / max(1, images.bit_count() + total)

    chosen: list[Rule] = []
    covered = 0
    while matches and len(chosen) < max_rules:
        best = max(matches, key=lambda rule: f1(covered | matches[rule]))
        if f1(covered | matches[best]) <= f1(covered):
            break
        chosen.append(best)
        covered |= matches[best]
    return chosen
