"""Tables and JSON on the terminal."""

import json
import math
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def print_json(value: Any) -> None:
    print(json.dumps(_strict(value), default=str))


def _strict(value: Any) -> Any:
    """JSON has no NaN, and a decimal is a number."""
    if isinstance(value, dict):
        return {str(key): _strict(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_strict(item) for item in value]
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else None
    return value


def print_table(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Plain columns, never wrapped, so that `grep` works. Control characters in a cell cannot reach the terminal."""
    cells = [[_CONTROL.sub(" ", _text(cell)) for cell in row] for row in (columns, *rows)]
    widths = [min(max(map(len, column)), 90) for column in zip(*cells, strict=True)]
    print("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells))


def _text(cell: Any) -> str:
    return "" if cell is None else f"{cell:.6g}" if isinstance(cell, float) else str(cell)
