"""When two answers count as the same. Section 4.3 of the paper defines relaxed and partial; strict is ours."""

from __future__ import annotations

import math
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from sqlglot import exp

from glare_ray.nl2sql.guard import Result

Rows = Sequence[tuple[Any, ...]]
RELAXED_TOLERANCE, STRICT_TOLERANCE = 0.01, 1e-9


def relaxed_match(gold: Result, found: Result) -> bool:
    """Any row order, further columns allowed, numbers within 1%."""
    return _same(gold, found, RELAXED_TOLERANCE, ordered=False)


def strict_match(gold: Result, found: Result, *, ordered: bool) -> bool:
    """On one database. Further columns are allowed, since they do not change the answer."""
    return _same(gold, found, STRICT_TOLERANCE, ordered=ordered)


def partial_match(gold: Result, found: Result) -> bool:
    """The Jaccard similarity of the first columns' values is above 0.5."""
    ours, theirs = ({_key(row[0]) for row in result.rows} for result in (gold, found))
    return len(ours & theirs) > 0.5 * len(ours | theirs)


def asks_for_order(query: exp.Query) -> bool:
    """True for a ranking, and false for a list that is merely sorted by its own first column."""
    if not (order := query.args.get("order")):
        return False
    first = order.expressions[0]
    by_first_column = first.this.sql() in ("1", "ALL", query.selects[0].alias_or_name)
    return bool(query.args.get("limit") or first.args.get("desc") or not by_first_column)


def is_trivial(result: Result) -> bool:
    """Empty, or nothing but zeros and nulls: the answer that wrong SQL tends to give too."""
    cells = [cell for row in result.rows for cell in row]
    numbers = [cell for cell in cells if not isinstance(cell, str)]
    return not any(numbers or cells)


def canonical(result: Result) -> list[tuple[Any, ...]]:
    """Equal for identical result sets."""
    return sorted(tuple(map(_key, row)) for row in result.rows)


def _same(gold: Result, found: Result, tolerance: float, *, ordered: bool) -> bool:
    if len(gold.rows) != len(found.rows):
        return False

    def agree(columns: list[int]) -> bool:
        ours = [row[: len(columns)] for row in gold.rows]
        theirs = [tuple(row[column] for column in columns) for row in found.rows]
        if not ordered:
            ours, theirs = sorted(ours, key=_row_key), sorted(theirs, key=_row_key)
        return _close(ours, theirs, tolerance)

    def extend(columns: list[int]) -> bool:
        """Gives the next gold column a column of its own. Copies of one column are tried once."""
        if len(columns) == len(gold.columns):
            return True
        free = {repr([row[i] for row in found.rows]): i for i in range(len(found.columns)) if i not in columns}
        return any(agree([*columns, column]) and extend([*columns, column]) for column in free.values())

    return not gold.rows or extend([])


def _close(ours: Any, theirs: Any, tolerance: float) -> bool:
    if isinstance(ours, list | tuple) and isinstance(theirs, list | tuple):
        return len(ours) == len(theirs) and all(_close(a, b, tolerance) for a, b in zip(ours, theirs, strict=True))
    if _is_number(ours) and _is_number(theirs):
        return math.isclose(ours, theirs, rel_tol=tolerance) or (math.isnan(ours) and math.isnan(theirs))
    return bool(ours == theirs)


def _is_number(value: object) -> bool:
    return isinstance(value, int | float | Decimal)


def _key(value: Any) -> tuple[int, float, str]:
    if _is_number(value) and math.isfinite(value):
        return 1, round(float(value), 9), ""
    return 0, 0.0, repr(value)


def _row_key(row: tuple[Any, ...]) -> list[tuple[int, float, str]]:
    """Names before numbers, so that a small error in a number does not reorder the rows."""
    keys = [_key(cell) for cell in row]
    return sorted(keys, key=lambda key: key[0])
