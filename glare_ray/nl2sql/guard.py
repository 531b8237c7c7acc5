"""The one path that runs SQL written by a model: a single read of our tables, within limits."""

from __future__ import annotations

import logging
import threading
from dataclasses import dataclass
from typing import Any, Literal

import duckdb
import sqlglot
from sqlglot import exp

from glare_ray.explanations.database import TABLES, Database

MAX_CHARACTERS = 5_000
MAX_ROWS = 100_000
SECONDS = 10.0

# sqlglot warns about each statement that it cannot parse; the refusal already says so.
logging.getLogger("sqlglot").setLevel(logging.ERROR)

# Only listed syntax runs. What can grow a value without bound (repeat, concatenation, range, nested lists, recursion)
# is left out, because DuckDB's memory limit does not count it.
_SYNTAX = frozenset(
    """
    select from where group having qualify order ordered limit offset distinct join lateral subquery with cte
    union except intersect table tablealias alias column identifier star literal boolean null paren tuple array
    and or not eq neq gt gte lt lte is in between like ilike escape exists any all nullsafeeq nullsafeneq
    add sub mul div intdiv mod neg pow case if cast trycast datatype datatypeparam filter window windowspec
    bracket lambda unnest explode var
    count countif sum avg min max median mode stddev stddevpop stddevsamp variance variancepop corr quantile
    percentilecont percentiledisc withingroup logicaland logicalor anyvalue first last argmax argmin arrayagg
    rank denserank rownumber percentrank cumedist ntile lag lead firstvalue lastvalue ignorenulls
    abs round floor ceil sqrt ln log exp sign greatest least coalesce nullif
    length lower upper trim substring left right startswith endswith contains regexplike
    arraysize arraycontains arraycontainsall arraycontainedby arrayoverlaps arrayintersect arraydistinct
    arrayfilter sortarray
    """.split()  # noqa: SIM905
)
_FUNCTIONS = frozenset(
    {"pct", "has", "mean", "list_has", "list_has_all", "list_has_any", "list_intersect", "list_unique", "list_count"}
)


class Rejected(Exception):
    """A query gave no result. The message says why, and `stage` how far it came."""

    def __init__(self, stage: Literal["syntax", "unsafe", "execution", "limit"], reason: str) -> None:
        super().__init__(reason)
        self.stage = stage


@dataclass(frozen=True)
class Result:
    columns: list[str]
    rows: list[tuple[Any, ...]]


def check(sql: str) -> exp.Query:
    """The syntax tree of `sql`, if it is one query that reads only our tables with listed functions."""
    if len(sql) > MAX_CHARACTERS:
        raise Rejected("limit", f"The query is longer than {MAX_CHARACTERS:,} characters.")
    try:
        statements = [tree for tree in sqlglot.parse(sql, "duckdb") if tree and not isinstance(tree, exp.Semicolon)]
    except Exception as error:  # Besides its own errors, sqlglot raises IndexError and others on malformed calls.
        raise Rejected("syntax", f"The query is not valid SQL: {_first_line(error)}") from error
    if len(statements) != 1:
        raise Rejected("unsafe" if statements else "syntax", f"Expected one statement, found {len(statements)}.")
    [query] = statements
    if not isinstance(query, exp.Query):
        raise Rejected("unsafe", "Only a SELECT query may run.")
    for node in query.walk():
        if problem := _problem(node):
            raise Rejected("unsafe", problem)
    return query


def run_query(database: Database, sql: str, *, seconds: float = SECONDS, max_rows: int = MAX_ROWS) -> Result:
    """Raises `Rejected`, and nothing else, for a query that is bad in any way."""
    query = check(sql)
    finished = threading.Event()

    with database.connection.cursor() as cursor:

        def watch() -> None:
            # An interrupt that arrives between two phases of a query is lost, so it is repeated.
            wait = seconds
            while not finished.wait(wait):
                cursor.interrupt()
                wait = 0.05

        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        try:
            # DuckDB gets the checked tree, not the text, which its own parser might read differently.
            rows = cursor.execute(query.sql("duckdb", comments=False)).fetchmany(max_rows + 1)
            columns = [column[0] for column in cursor.description]
        except duckdb.InterruptException as error:
            raise Rejected("limit", f"The query ran for more than {seconds:g} seconds.") from error
        except duckdb.OutOfMemoryException as error:
            raise Rejected("limit", "The query needs more memory than its limit.") from error
        except (duckdb.Error, ValueError, TypeError, RecursionError) as error:
            raise Rejected("execution", f"The query failed: {_first_line(error)}") from error
        finally:
            finished.set()
            watcher.join()
    if len(rows) > max_rows:
        raise Rejected("limit", f"The answer has more than {max_rows:,} rows.")
    return Result(columns, rows)


def _problem(node: exp.Expr) -> str | None:
    if isinstance(node, exp.Anonymous):
        return None if node.name.lower() in _FUNCTIONS else f"The function {node.name} is not allowed."
    if node.key not in _SYNTAX:
        return f"{node.sql_name() if isinstance(node, exp.Func) else node.key.upper()} is not allowed in a query."
    if isinstance(node, exp.With) and node.args.get("recursive"):
        return "Recursive queries are not allowed."
    if isinstance(node, exp.Array) and not all(isinstance(item, exp.Literal) for item in node.expressions):
        return "A list may hold only constants."
    if isinstance(node, exp.Tuple) and not isinstance(node.parent, exp.In | exp.Distinct | exp.Group):
        return "A row value is allowed only with IN, DISTINCT or GROUP BY."
    if isinstance(node, exp.Table) and not _is_ours(node):
        return f"A query may read only {', '.join(TABLES)}, not {node.sql('duckdb')}."
    return None


def _is_ours(table: exp.Table) -> bool:
    """One of our tables, or a WITH clause's table that is in scope at this point."""
    if not isinstance(table.this, exp.Identifier) or table.db or table.catalog:
        return False
    visible = set(TABLES)
    node: exp.Expr = table
    while parent := node.parent:
        if isinstance(parent, exp.With):
            visible.update(cte.alias.lower() for cte in parent.expressions[: node.index])
        elif isinstance(parent, exp.Query) and not isinstance(node, exp.With):
            visible.update(cte.alias.lower() for cte in parent.ctes)
        node = parent
    return table.name.lower() in visible


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0]
