"""The labels of a table of texts, and a held-out part of it."""

import random
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa

from glare_ray.attribution.corpus import read_texts
from glare_ray.errors import UserError
from glare_ray.tables import numbers, without_zero_decimals

UNLABELLED = "(unlabelled)"
MAX_CLASSES = 1000
_MISSING = {"", "NA", "N/A", "n/a", "#N/A", "NaN", "nan"}
_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?")


def as_number(label: str) -> float | None:
    return float(label.replace(",", ".")) if _NUMBER.fullmatch(label) else None


def read_labels(path: Path, layout: Mapping[str, Any], column: str | None, label: str, goal: str) -> list[Any]:
    """Each text's value (to `regress`) or class. A missing one is None, except to `overfit`: there it is a class."""
    _, table = read_texts(path, layout, column, (label,))
    cells = ["" if cell is None else str(cell).strip() for cell in table[label].to_pylist()]
    labels: list[Any] = [None if cell in _MISSING else cell for cell in cells]
    if not any(labels):
        raise UserError(f"{path}: the column '{label}' is empty.")
    if goal == "regress":
        return numbers(pa.table({label: labels, "line": table["line"]}), label, path).to_pylist()
    labels = [without_zero_decimals(cell) if cell else None for cell in labels]
    return [cell or UNLABELLED for cell in labels] if goal == "overfit" else labels


def class_names(labels: Sequence[str]) -> list[str]:
    """Numbers in order of size, then other names in alphabetical order."""
    names = sorted(set(labels), key=lambda name: (as_number(name) is None, as_number(name) or 0, name))
    if not 2 <= len(names) <= MAX_CLASSES:
        raise UserError(
            f"The texts to train on have {len(names)} class(es); a classifier needs from 2 to {MAX_CLASSES}. "
            "Check `label`, or use `goal: regress` for a continuous one."
        )
    return names


def held_out(segments: Sequence[tuple[int, str]], share: float, seed: int) -> set[int]:
    """The ids of the texts to hold out. Texts that are the same throughout fall on one side."""
    contents: dict[int, tuple[str, ...]] = {}
    for text_id, text in segments:
        contents[text_id] = (*contents.get(text_id, ()), text)
    distinct = list(dict.fromkeys(contents.values()))
    if len(distinct) < 2:
        raise UserError("There must be at least two different texts: one to train on and one to hold out.")
    count = min(max(1, round(share * len(distinct))), len(distinct) - 1)
    apart = set(random.Random(seed).sample(distinct, count))
    return {text_id for text_id, content in contents.items() if content in apart}
