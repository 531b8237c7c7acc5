"""The further queries that give an answer its denominators. They pass the guard like any other."""

from typing import Any

from sqlglot import exp

from glare_ray.explanations.database import Database
from glare_ray.nl2sql.answers.reading import Reading, own_columns
from glare_ray.nl2sql.guard import Rejected, Result, run_query


def fetch(database: Database, query: exp.Query) -> list[tuple[Any, ...]]:
    return run_query(database, query.sql("duckdb")).rows


def count_images(database: Database, reading: Reading, conditions: list[exp.Expr]) -> int:
    """The images that meet some of the conditions in a query's scope."""
    copies = [exp.paren(node) for node in conditions]
    for used in [used for node in copies for used in own_columns(node)]:
        used.set("table", None)
    # A subquery in a condition may refer to the outer table by its alias.
    images = exp.to_table("images").as_(next(iter(reading.tables)), quoted=True)
    return fetch(database, exp.select("count(*)").from_(images).where(*copies))[0][0]


def row_counts(database: Database, reading: Reading, result: Result) -> list[list[int | None]]:
    """For each cell, the rows behind it: those that a percentage or statistic is taken over, or that exist."""
    unknown: list[list[int | None]] = [[None] * len(result.columns) for _ in result.rows]
    wanted = {
        position: exp.Count(this=output.argument.copy() if output.argument else exp.Star())
        for position, output in enumerate(reading.outputs)
        if output.kind in ("share", "statistic", "exists")
    }
    if not wanted:
        return unknown
    try:
        rows = fetch(database, reading.select.select(*wanted.values()))
    except Rejected:
        return unknown
    keys = [position for position, output in enumerate(reading.outputs) if output.kind == "key"]
    # Without a full ORDER BY, the second run may give the groups in another order.
    by_key = {repr([row[position] for position in keys]): row[len(result.columns) :] for row in rows}
    if len(by_key) < len(rows):
        return unknown
    found = [dict(zip(wanted, by_key.get(repr([row[at] for at in keys]), ()), strict=False)) for row in result.rows]
    return [[counts.get(position) for position in range(len(result.columns))] for counts in found]
