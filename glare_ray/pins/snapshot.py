"""Reads from a store what a pin records of a launch."""

import shutil
import subprocess
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from glare_ray.errors import UserError
from glare_ray.pins.record import Pin, Results, Rows, Tolerances, Value
from glare_ray.report.automatic import varied
from glare_ray.report.compute import Table
from glare_ray.report.definitions import name_of
from glare_ray.report.layout import as_text, is_estimate, is_number, point
from glare_ray.report.measures import is_volatile, trial_means
from glare_ray.report.results import open_results
from glare_ray.report.sources import files_for
from glare_ray.shipped import SHIPPED
from glare_ray.store.fingerprint import SHORT, file_digest
from glare_ray.store.launches import Launch, LaunchTrial
from glare_ray.store.store import Store

SEPARATOR = "; "
WHOLE_TABLE = "all"


def _portable(launch: Launch) -> dict[str, list[LaunchTrial]]:
    """By stage, with each upstream trial called by its stage: a trial's name depends on the store and the code."""
    stage_of = {trial.trial: f"from {trial.stage}" for trial in launch.trials}
    stages: dict[str, list[LaunchTrial]] = {}
    for trial in launch.trials:
        params = {key: stage_of.get(v, v) if isinstance(v, str) else v for key, v in trial.params.items()}
        stages.setdefault(trial.stage, []).append(replace(trial, params=params))
    return stages


def label(values: dict[str, Any]) -> str:
    return SEPARATOR.join(f"{key}={as_text(value)}" for key, value in values.items())


def _numbered(labels: Iterable[str]) -> list[str]:
    seen: Counter[str] = Counter()
    numbered = []
    for text in labels:
        seen[text] += 1
        numbered.append(text if seen[text] == 1 else f"{text}{SEPARATOR}#{seen[text]}")
    return numbered


def trial_labels(launch: Launch) -> dict[str, str]:
    """What a pin calls each trial: its stage, and the parameters that vary there."""
    labels: dict[str, str] = {}
    for stage, trials in _portable(launch).items():
        keys = varied(trials)
        texts = (label({"stage": stage} | {key: trial.params.get(key) for key in keys}) for trial in trials)
        labels |= dict(zip((trial.trial for trial in trials), _numbered(texts), strict=True))
    return labels


def parameters(launch: Launch) -> dict[str, dict[str, list[Any]]]:
    return {
        stage: {key: [value] for key, value in trials[0].params.items()} | varied(trials)
        for stage, trials in _portable(launch).items()
    }


def _rounded(value: Value) -> Value:
    return float(f"{value:.7g}") if isinstance(value, float) else value


def _table_figures(table: Table, names: dict[str, str]) -> Rows:
    definition = table.definition
    columns = [
        column
        for column in table.columns
        if column not in (*definition.keys, *definition.unpinned)
        and not is_volatile(column)
        and any(is_number(point(row[column])) for row in table.rows)
    ]
    keys = ({key: names.get(as_text(row[key]), row[key]) for key in definition.keys} for row in table.rows)
    rows: Rows = {}
    for name, row in zip(_numbered(label(key) or WHOLE_TABLE for key in keys), table.rows, strict=True):
        for column in columns:
            rows.setdefault(name, {})[column] = _rounded(point(row[column]))
            if is_estimate(row[column]):
                rows[name][f"{column}.n"] = row[column]["n"]
    return rows


def _commit() -> str | None:
    if not (SHIPPED / ".git").exists() or not (git := shutil.which("git")):
        return None
    command = [git, "-C", str(SHIPPED), "describe", "--always", "--dirty", "--abbrev=12"]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip() or None


def _environment(launch: Launch, records: list[dict[str, Any]], tables: list[str]) -> dict[str, dict[str, Any]]:
    def gather(mappings: Iterable[dict[str, Any]]) -> dict[str, str]:
        found: dict[str, set[str]] = {}
        for mapping in mappings:
            for key, value in mapping.items():
                found.setdefault(key, set()).add("none" if value is None else str(value))
        return {key: ", ".join(sorted(values)) for key, values in found.items() if key != "node"}

    identities = [record["identity"] for record in records]
    tasks = gather({one["task"]: f"version {one['version']} {one['code'][:SHORT]}".strip()} for one in identities)
    files = {name_of(path): path for path in files_for(launch)}
    folders = {name.partition("/")[0] for name in tables}
    used = [
        name for name, path in files.items() if name in tables or (path.stem[0] == "_" and path.parent.name in folders)
    ]
    return {
        "code": {"commit": _commit(), **tasks},
        "libraries": gather(record["libraries"] for record in records),
        "hardware": gather(machine for record in records for machine in record["hardware"]),
        "definitions": {name: file_digest(files[name])[:SHORT] for name in used},
    }


def snapshot(store: Store, launch: Launch, *, texts: bool = False, tables: bool = True) -> tuple[Pin, list[str]]:
    """Of the trials that are done, with the spec's paths as they are here. Also gives any broken definitions."""
    labels = trial_labels(launch)
    with open_results(store, launch) as results:
        done = {name: status.record for name, status in results.statuses.items() if status.state == "done"}
        if not done:
            raise UserError(f"No trial of {launch.name} is done in {store.root}. Run the sweep first.")
        means = trial_means(results.connection, list(results.views), sizes=True)
        defined = results.defined_tables(examples=False) if tables else []
    trials = {
        labels[name]: {f"{view}.rows": rows for view, rows in record["rows"].items()}
        | {measure: _rounded(value) for measure, value in means[name].items() if not is_volatile(measure.split(".")[1])}
        for name, record in done.items()
    }
    pinned = [t for t in defined if not t.error and t.definition.table and (texts or not t.definition.texts)]
    names = {name: f"({text.replace(SEPARATOR, ' ')})" for name, text in labels.items()}
    figures = {table.name: rows for table in pinned if (rows := _table_figures(table, names))}
    margins = {f"{t.name}.{column}": margin for t in pinned for column, margin in t.definition.tolerance.items()}
    pin = Pin(
        launch=launch.name,
        spec=launch.spec,
        parameters=parameters(launch),
        environment=_environment(launch, list(done.values()), list(figures)),
        tolerances=Tolerances(figures=margins),
        results=Results(tables=figures, trials=trials),
    )
    return pin, [f"{table.name}.sql: {table.error}" for table in defined if table.error]
