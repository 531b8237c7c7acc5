"""Tables and JSON on the terminal."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import Any

from glare_ray.escaping import json_value

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def print_json(value: Any) -> None:
    print(json.dumps(json_value(value)))


def print_table(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Plain columns, never wrapped, so that `grep` works. Control characters in a cell cannot reach the terminal."""
    cells = [[_CONTROL.sub(" ", _text(cell)) for cell in row] for row in (columns, *rows)]
    widths = [min(max(map(len, column)), 90) for column in zip(*cells, strict=True)]
    print("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells))


def _text(cell: Any) -> str:
    return "" if cell is None else f"{cell:.6g}" if isinstance(cell, float) else str(cell)
