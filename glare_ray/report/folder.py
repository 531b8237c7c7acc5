"""Writes the files of a report."""

import logging
import subprocess
import sys
from pathlib import Path

from glare_ray.report import exports, manifest
from glare_ray.report.compute import Table
from glare_ray.report.layout import arrange, flatten
from glare_ray.report.measures import trial_curves, trial_means
from glare_ray.report.page import Section, render_page
from glare_ray.report.results import Results, open_results
from glare_ray.store.files import temporary_beside, write_json
from glare_ray.store.fingerprint import fingerprint
from glare_ray.store.launches import Launch
from glare_ray.store.store import Store

log = logging.getLogger(__name__)


def write_folder(store: Store, launch: Launch, folder: Path) -> tuple[list[str], bool]:
    """Returns the files written, relative to the folder, and whether all went well."""
    with open_results(store, launch) as results:
        tables = results.tables()
        record = _manifest(results, tables)
    write_json(folder / manifest.FILE, record, durable=False)

    # W&B works in a process of its own: it cannot fail the report, and it writes runs while the figures are drawn.
    (folder / "wandb").mkdir(exist_ok=True)
    command = [sys.executable, "-P", "-m", "glare_ray.report.runs", str(folder)]
    with (
        (folder / "wandb" / "offline.log").open("w") as output,
        subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=output, stderr=output) as offline,
    ):
        files = [manifest.FILE, "index.html"]
        sections = [_section(table, folder, results.warning, files) for table in tables]
        page = temporary_beside(folder / "index.html")
        page.write_text(render_page(store, results, sections), encoding="utf-8")
        page.replace(folder / "index.html")
        record["problems"] = [f"{one.table.name}.sql: {one.problem}" for one in sections if one.problem]
        write_json(folder / manifest.FILE, record, durable=False)

    for problem in record["problems"]:
        log.warning("Report definition %s", problem)
    if offline.returncode:
        log.warning("The offline W&B runs were not written: see %s", output.name)
    return files, not (record["problems"] or offline.returncode)


def _section(table: Table, folder: Path, warning: str, files: list[str]) -> Section:
    if table.error:
        return Section(table, problem=table.error)
    grid = arrange(table) if table.definition.table else None
    texts = {"csv": exports.to_csv(table)}
    if grid:
        texts |= {"md": exports.to_markdown(table, grid, warning), "tex": exports.to_latex(table, grid, warning)}
    (folder / "tables").mkdir(exist_ok=True)
    for suffix, text in texts.items():
        files.append(f"tables/{table.stem}.{suffix}")
        (folder / files[-1]).write_text(text, encoding="utf-8", newline="")
    if not table.definition.figure:
        return Section(table, grid)

    from glare_ray.report import figures

    (folder / "figures").mkdir(exist_ok=True)
    try:
        png = figures.save(table, folder / "figures", warning)
    except ValueError as error:
        (folder / "figures" / f"{table.stem}.png").unlink(missing_ok=True)
        return Section(table, grid, problem=str(error))
    files += [f"figures/{table.stem}.{suffix}" for suffix in ("png", "pdf")]
    return Section(table, grid, png)


def _manifest(results: Results, tables: list[Table]) -> manifest.Manifest:
    launch, views = results.launch, list(results.views)
    means, curves = trial_means(results.connection, views), trial_curves(results.connection, views)
    trials: list[manifest.TrialEntry] = []
    for trial in results.trials:
        status = results.statuses[trial.trial]
        done = status.state == "done"
        trials.append(
            {
                "trial": trial.trial,
                "stage": trial.stage,
                "task": trial.task,
                "state": status.state,
                "run": f"glare-{fingerprint([launch.sweep, trial.trial])[:16]}" if done else None,
                "config": trial.params,
                "metrics": {**means.get(trial.trial, {}), "seconds": status.record.get("seconds")} if done else {},
                "curve": curves.get(trial.trial, []),
            }
        )
    return {
        "format": manifest.FORMAT,
        "sweep": launch.sweep,
        "launch": launch.name,
        "description": launch.spec.get("description") or "",
        "warning": results.warning,
        "trials": trials,
        "tables": [_table_entry(table) for table in tables if not table.error],
        "problems": [],
    }


def _table_entry(table: Table) -> manifest.TableEntry:
    columns, rows = flatten(table)
    return {
        "name": table.stem,
        "title": table.definition.title,
        "caption": exports.caption(table),
        "texts": table.definition.texts,
        "columns": columns,
        "rows": rows,
        "figure": f"figures/{table.stem}.png" if table.definition.figure else None,
    }
