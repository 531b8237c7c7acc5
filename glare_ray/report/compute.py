"""Runs definitions on a DuckDB connection that has the store's views."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import duckdb

from glare_ray.errors import UserError, nearest
from glare_ray.escaping import json_value, sql_name
from glare_ray.report.definitions import Definition, Shared

MAX_ROWS = 200_000
EXAMPLES_PER_KEY = 5
MAX_EXAMPLES = 2_000

Row = dict[str, Any]
Connection = duckdb.DuckDBPyConnection


@dataclass
class Examples:
    """The rows shown for one value of the keys, out of `total`."""

    key: Row
    total: int
    rows: list[Row]


@dataclass
class Table:
    definition: Definition
    columns: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    examples: list[Examples] = field(default_factory=list)
    error: str | None = None

    @property
    def name(self) -> str:
        return self.definition.name

    @property
    def stem(self) -> str:
        """Its name as a file, an anchor and a W&B key."""
        return self.name.replace("/", "-")


def fetch(connection: Connection, query: str) -> tuple[list[str], list[Row]]:
    cursor = connection.execute(query)
    if cursor is None or not cursor.description:
        raise UserError("there is no query.")
    columns = [column[0] for column in cursor.description]
    rows = cursor.fetchmany(MAX_ROWS + 1)
    if len(rows) > MAX_ROWS:
        raise UserError(f"the query gives more than {MAX_ROWS:,} rows. Aggregate or sample them.")
    return columns, [dict(zip(columns, json_value(row), strict=True)) for row in rows]


def install_macros(connection: Connection) -> None:
    connection.execute(Path(__file__).with_name("macros.sql").read_text(encoding="utf-8"))


def _has(connection: Connection, need: str, known: dict[str, list[str]]) -> bool:
    view, _, column = need.partition(".")
    if view not in known:
        try:
            known[view] = connection.sql(f"FROM {sql_name(view)}").columns
        except duckdb.CatalogException:
            return False
    return not column or column in known[view]


def compute_tables(
    connection: Connection, definitions: Iterable[Definition | Shared], *, examples: bool = True
) -> list[Table]:
    """The definitions that apply and give rows. A broken one comes back with its `error` and stops no other."""
    install_macros(connection)
    known: dict[str, list[str]] = {}
    tables = []
    for definition in definitions:
        if not all(_has(connection, need, known) for need in definition.needs):
            continue
        try:
            if isinstance(definition, Shared):
                connection.execute(definition.query)
            elif (table := _compute(connection, definition, examples)).rows:
                tables.append(table)
        except (duckdb.Error, UserError) as error:
            if isinstance(definition, Shared):
                definition = Definition(**definition.model_dump(), title=definition.name, texts=False)
            tables.append(Table(definition, error=str(error)))
    return tables


def _compute(connection: Connection, definition: Definition, examples: bool) -> Table:
    columns, rows = fetch(connection, definition.query)
    if len(set(columns)) < len(columns):
        raise UserError(f"the query gives the column '{Counter(columns).most_common(1)[0][0]}' twice.")
    for column in definition.columns_named():
        if column not in columns:
            raise UserError(f"the header names '{column}', which the query does not give. {nearest(column, columns)}")
    if definition.table and len({repr([row[key] for key in definition.keys]) for row in rows}) < len(rows):
        raise UserError(f"the keys ({', '.join(definition.keys) or 'none'}) do not tell all rows apart.")
    wanted = examples and definition.examples and rows
    return Table(definition, columns, rows, _examples(connection, definition) if wanted else [])


def _examples(connection: Connection, definition: Definition) -> list[Examples]:
    connection.execute(f"CREATE OR REPLACE TEMP VIEW _examples AS {definition.examples}")
    columns = connection.sql("FROM _examples").columns
    if "rank" not in columns:
        raise UserError("the examples query needs a column 'rank'.")
    keys = [key for key in definition.keys if key in columns]
    shown = [column for column in columns if column not in (*keys, "rank")]
    group = f"row({', '.join([*map(sql_name, keys), '0'])})"
    # Finding each key's last rank first means that wide rows, such as whole texts, are never sorted in bulk.
    _, rows = fetch(
        connection,
        f"""
        WITH cut AS (
            SELECT {group} AS _group, count(*) AS _total, min(rank, {EXAMPLES_PER_KEY})[-1] AS _last
            FROM _examples GROUP BY 1
        )
        SELECT e.*, _total, row_number() OVER (PARTITION BY _group ORDER BY rank, hash(e)) AS _place
        FROM _examples e JOIN cut ON {group} = _group AND rank <= _last
        QUALIFY _place <= {EXAMPLES_PER_KEY}
        ORDER BY _place, _group LIMIT {MAX_EXAMPLES}
        """,
    )
    groups: dict[str, Examples] = {}
    for row in rows:
        key = {name: row[name] for name in keys}
        groups.setdefault(repr(key), Examples(key, row["_total"], [])).rows.append({name: row[name] for name in shown})
    return list(groups.values())
