"""DuckDB views over a store: `trials`, and one for each result table."""

import glob
import json
from collections import defaultdict
from pathlib import Path
from typing import Any

import duckdb

from glare_ray.errors import UserError, nearest
from glare_ray.escaping import sql_name, sql_string
from glare_ray.store.launches import Launch, all_launches, latest_launches, load_launch
from glare_ray.store.store import Store

_FIXED = {
    "trial": "VARCHAR",
    "sweep": "VARCHAR",
    "launch": "VARCHAR",
    "stage": "VARCHAR",
    "task": "VARCHAR",
    "state": "VARCHAR",
    "detail": "VARCHAR",
    "seconds": "DOUBLE",
    "upstream": "VARCHAR[]",
    "params": "JSON",
}


def connect(
    store: Store | Path | str, sweep: str | Launch | None = None, *, earlier: bool = False
) -> duckdb.DuckDBPyConnection:
    """Over one launch, a sweep's latest, or each sweep's latest; `earlier` adds the launches before those."""
    store = Store(store)
    rows, files = {}, defaultdict(set)
    for launch in _launches(store, sweep, earlier):
        for trial in launch.trials:
            status = store.status(trial.trial)
            row = {"sweep": launch.sweep, "launch": launch.name, "state": status.state, "detail": status.detail}
            rows[launch.sweep, trial.stage, trial.trial] = {
                **vars(trial),
                **row,
                "seconds": status.record.get("seconds"),
            }
            for table in status.record.get("rows", ()) if status.state == "done" else ():
                files[table].add(str(store.table(trial.trial, table)))
    connection = duckdb.connect(config={"autoinstall_known_extensions": False, "python_enable_replacements": False})
    _create_trials(connection, list(rows.values()))
    for table, paths in files.items():
        patterns = ", ".join(sql_string(glob.escape(path)) for path in sorted(paths))
        source = f"read_parquet([{patterns}], union_by_name = true, hive_partitioning = false)"
        connection.execute(f"CREATE VIEW {sql_name(table)} AS FROM {source}")
    return connection


def _launches(store: Store, sweep: str | Launch | None, earlier: bool) -> list[Launch]:
    if isinstance(sweep, Launch):
        return [sweep]
    if sweep and (launch := load_launch(store, sweep)):
        return [launch]
    launches = all_launches(store) if earlier else list(latest_launches(store).values())
    chosen = [launch for launch in launches if sweep in (None, launch.sweep)]
    if sweep and not chosen:
        raise UserError(f"{store.root} has no sweep '{sweep}'. {nearest(sweep, {one.sweep for one in launches})}")
    return chosen


def _create_trials(connection: duckdb.DuckDBPyConnection, rows: list[dict[str, Any]]) -> None:
    kinds: dict[str, set[type]] = defaultdict(set)
    for row in rows:
        for name, value in row["params"].items():
            kinds[name] |= set() if value is None else {type(value)}
    types = {name: _column_type(found) for name, found in kinds.items() if name not in _FIXED} | _FIXED
    columns = ", ".join(f"row.{sql_name(name)} AS {sql_name(name)}" for name in {**_FIXED, **types})
    shape = sql_string(json.dumps([types]))
    flat = sql_string(json.dumps([{**row["params"], **row} for row in rows]))
    connection.execute(
        f"CREATE TABLE trials AS SELECT {columns} FROM (SELECT unnest(from_json({flat}, {shape})) AS row)"
    )


def _column_type(kinds: set[type]) -> str:
    for allowed, name in (({bool}, "BOOLEAN"), ({int}, "BIGINT"), ({int, float}, "DOUBLE"), ({list, dict}, "JSON")):
        if kinds and kinds <= allowed:
            return name
    return "VARCHAR"
