"""What can be said of any result table without a definition: each trial's means, and its curves."""

import re
from collections import defaultdict
from typing import Any

from duckdb.sqltypes import DuckDBPyType

from glare_ray.escaping import json_value, sql_name
from glare_ray.report.compute import Connection

_NUMBER = re.compile(r"u?(tiny|small|big|huge)int|u?integer|float|double|decimal")
_VOLATILE = re.compile(r"(.*_)?(seconds|per_second|bytes)")
_IDENTIFIER = re.compile(r"(.*_)?(id|index|line|segment|step|seed|rank|start|end)")


def columns_of(connection: Connection, view: str) -> dict[str, DuckDBPyType]:
    relation = connection.sql(f"FROM {sql_name(view)}")
    return {name: kind for name, kind in zip(relation.columns, relation.types, strict=True) if name != "trial"}


def is_numeric(kind: DuckDBPyType) -> bool:
    return kind.id == "boolean" or bool(_NUMBER.fullmatch(kind.id))


def is_volatile(column: str) -> bool:
    """Times and memory, which never reproduce."""
    return bool(_VOLATILE.fullmatch(column))


def measured_columns(connection: Connection, view: str) -> dict[str, DuckDBPyType]:
    """The numeric columns whose mean says something."""
    columns = columns_of(connection, view)
    return {name: kind for name, kind in columns.items() if is_numeric(kind) and not _IDENTIFIER.fullmatch(name)}


def _sizes(name: str, kind: DuckDBPyType) -> dict[str, str]:
    """For a text or a list, numbers that move when its content does."""
    if kind.id not in ("varchar", "list"):
        return {}
    sizes = {f"{name}.length": f"length({sql_name(name)})"}
    if kind.id == "list":
        item: Any = kind.children[0][1]
        parts = {f"{name}.{f}": (f"x.{sql_name(f)}", t) for f, t in item.children} if item.id == "struct" else {}
        for label, (value, inner) in (parts or {name: ("x", item)}).items():
            if is_numeric(inner) and not _IDENTIFIER.fullmatch(label.rpartition(".")[2]):
                sizes[f"{label}.l1"] = f"list_sum(list_transform({sql_name(name)}, lambda x: abs({value}::DOUBLE)))"
    return sizes


def trial_means(connection: Connection, views: list[str], *, sizes: bool = False) -> dict[str, dict[str, float | None]]:
    """By trial: `VIEW.rows`, and the mean of each `VIEW.COLUMN`. `sizes` adds those of texts and lists."""
    means: dict[str, dict[str, float | None]] = defaultdict(dict)
    for view in views:
        values = {name: sql_name(name) for name in measured_columns(connection, view)}
        for name, kind in columns_of(connection, view).items() if sizes else ():
            values |= _sizes(name, kind)
        selected = {name: f"avg({value}::DOUBLE)" for name, value in values.items()} | {"rows": "count(*)"}
        query = f"SELECT trial, {', '.join(selected.values())} FROM {sql_name(view)} GROUP BY trial"
        for trial, *row in connection.execute(query).fetchall():
            means[trial] |= {f"{view}.{name}": json_value(value) for name, value in zip(selected, row, strict=True)}
    return means


def trial_curves(connection: Connection, views: list[str]) -> dict[str, list[dict[str, float]]]:
    """By trial: the rows of each table with a `step` column, in order. Rows that share a step are averaged."""
    points: dict[str, dict[float, dict[str, float]]] = defaultdict(lambda: defaultdict(dict))
    for view in views:
        step, names = columns_of(connection, view).get("step"), list(measured_columns(connection, view))
        if step is None or not is_numeric(step) or not names:
            continue
        means = ", ".join(f"avg({sql_name(name)}::DOUBLE)" for name in names)
        query = f"SELECT trial, step, {means} FROM {sql_name(view)} WHERE step IS NOT NULL GROUP BY trial, step"
        for trial, at, *row in json_value(connection.execute(query).fetchall()):
            found = zip(names, row, strict=True)
            points[trial][at] |= {f"curves/{view}/{name}": value for name, value in found if value is not None}
    return {trial: [{"step": at, **curve[at]} for at in sorted(curve)] for trial, curve in points.items()}
