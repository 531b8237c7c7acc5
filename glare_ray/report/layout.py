"""Arranges a table for reading: rounding, one key spread over columns, and the paper's values beside ours."""

import math
from dataclasses import dataclass, field
from itertools import groupby, zip_longest
from typing import Any

from glare_ray.report.compute import Row, Table

MISSING = "\N{EN DASH}"


@dataclass(frozen=True)
class Cell:
    text: str
    value: Any = None
    interval: str = ""
    n: int | None = None
    paper: str = ""
    examples: int | None = None
    """An index into the table's examples."""
    is_key: bool = False

    def line(self) -> str:
        """The whole cell as plain text."""
        n = "" if self.n is None else f"n={self.n:,}"
        return " ".join(filter(None, [self.text, self.interval, n, self.paper and f"(paper: {self.paper})"]))


@dataclass(frozen=True)
class Grid:
    headings: list[str]
    rows: list[list[Cell]]
    above: list[str] = field(default_factory=list)
    """A heading over each heading, where a key is spread over columns."""
    fixed: str = ""
    """The keys that are the same in every row, and so have no column."""

    def full_headings(self) -> list[str]:
        return [f"{over}: {own}" if over else own for over, own in zip_longest(self.above, self.headings)]

    def spans(self) -> list[tuple[str, int]]:
        return [(heading, len(list(run))) for heading, run in groupby(self.above)]


def is_estimate(value: Any) -> bool:
    return isinstance(value, dict) and value.keys() >= {"value", "low", "high", "n"}


def is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def point(value: Any) -> Any:
    """An estimate's value, or any other cell as it is."""
    return value["value"] if is_estimate(value) else value


def as_text(value: Any) -> str:
    if value is None:
        return MISSING
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.6g}"
    if isinstance(value, list):
        return ", ".join(map(as_text, value))
    if isinstance(value, dict):
        content = next((name for name in ("code", "text", "picture") if name in value), None)
        return as_text(value[content]) if content else ", ".join(f"{k}: {as_text(v)}" for k, v in value.items())
    return str(value)


def _number_format(table: Table, column: str) -> str:
    if column in table.definition.digits:
        return f"z,.{table.definition.digits[column]}f"
    largest = max((abs(value) for row in table.rows if is_number(value := point(row[column]))), default=0) or 10
    if largest < 1e-4:
        return "z.2e"
    # 100 keeps a decimal, so that a column of percentages reads alike whether or not one of them is full.
    return f"z,.{1 if largest == 100 else max(0, 2 - math.floor(math.log10(largest)))}f"


def _cell(value: Any, form: str, paper: Any, examples: int | None) -> Cell:
    shown = point(value)
    text = format(shown, form) if isinstance(shown, float) else f"{shown:,}" if is_number(shown) else as_text(shown)
    interval, n = "", None
    if is_estimate(value):
        n = value["n"]
        if value["low"] is not None and value["high"] is not None:
            interval = f"[{value['low']:{form}}, {value['high']:{form}}]"
    printed = "" if paper is None else str(paper)
    return Cell(text, value, interval, n, printed, examples)


def _agrees(printed: Row, row: Row, keys: list[str]) -> bool:
    return all(as_text(printed[key]) == as_text(row[key]) for key in keys if key in printed)


def paper_values(table: Table, row: Row) -> Row:
    """What the paper prints for this row. A printed row with more keys overrides one with fewer."""
    keys, paper = table.definition.keys, table.definition.paper
    agreeing = [printed for printed in paper.values if _agrees(printed, row, keys)] if paper else []
    agreeing.sort(key=lambda printed: sum(key in printed for key in keys))
    return {column: value for printed in agreeing for column, value in printed.items() if column not in keys}


def paper_only(table: Table) -> Grid:
    """The paper's rows that have no counterpart among ours."""
    definition = table.definition
    printed = definition.paper.values if definition.paper else []
    alone = [row for row in printed if not any(_agrees(row, ours, definition.keys) for ours in table.rows)]
    columns = [column for column in table.columns if any(column in row for row in alone)]
    rows = [[Cell(as_text(row.get(c)), row.get(c), is_key=c in definition.keys) for c in columns] for row in alone]
    return Grid([definition.label(column) for column in columns], rows)


def arrange(table: Table) -> Grid:
    definition = table.definition
    across = definition.across
    down = [key for key in definition.keys if key != across]
    same = [key for key in down if all(row[key] == table.rows[0][key] for row in table.rows)]
    same = same[1:] if same == down else same
    down = [key for key in down if key not in same]
    fixed = ", ".join(
        f"{definition.label(k)} {as_text(table.rows[0][k])}" for k in same if table.rows[0][k] is not None
    )
    measures = [column for column in table.columns if column not in definition.keys]
    forms = {column: _number_format(table, column) for column in measures}
    example_keys = list(table.examples[0].key) if table.examples else []
    examples = {repr(list(group.key.values())): index for index, group in enumerate(table.examples)}

    lines: dict[str, tuple[list[Cell], dict[str, list[Cell]]]] = {}
    for number, row in enumerate(table.rows):
        printed = paper_values(table, row)
        behind = examples.get(repr([row[key] for key in example_keys]))
        heads = [Cell(as_text(row[key]), row[key], is_key=True) for key in down]
        _, spread = lines.setdefault(repr([row[key] for key in down]) if across else str(number), (heads, {}))
        spread[as_text(row[across]) if across else ""] = [
            _cell(row[column], forms[column], printed.get(column), behind) for column in measures
        ]

    groups = list(dict.fromkeys(as_text(row[across]) for row in table.rows)) if across else [""]
    headings = [definition.label(key) for key in down]
    above = [""] * len(down)
    for group in groups:
        for label in map(definition.label, measures):
            over, own = (label, group) if across and len(measures) == 1 else (group, label)
            above.append(over)
            headings.append(own)
    absent = [Cell(MISSING)] * len(measures)
    rows = [
        heads + [cell for group in groups for cell in spread.get(group, absent)] for heads, spread in lines.values()
    ]
    return Grid(headings, rows, above if across else [], fixed and f"In every row: {fixed}.")


def flatten(table: Table) -> tuple[list[str], list[list[Any]]]:
    """One scalar per cell and one row per key, unrounded: the form for CSV and W&B."""
    parts = {
        column: next((list(row[column]) for row in table.rows if is_estimate(row[column])), None)
        for column in table.columns
    }
    printed = [paper_values(table, row) for row in table.rows]
    columns: dict[str, list[Any]] = {}
    for column in table.columns:
        values = [row[column] for row in table.rows]
        if fields := parts[column]:
            for part in fields:
                columns[column if part == "value" else f"{column}_{part}"] = [v and v[part] for v in values]
        else:
            columns[column] = [as_text(v) if isinstance(v, dict | list) else v for v in values]
        if any(column in row for row in printed):
            columns[f"{column}_paper"] = [row.get(column) for row in printed]
    return list(columns), [list(row) for row in zip(*columns.values(), strict=True)]
