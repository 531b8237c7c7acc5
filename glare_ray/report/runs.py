"""W&B runs from a report folder: one for each finished trial, and one that holds the tables.

`python -m glare_ray.report.runs FOLDER` writes them offline. It starts on the summary once its input is closed.
"""

import os
import shutil
import sys
from pathlib import Path
from typing import Any

from glare_ray.report.manifest import Manifest, TableEntry, TrialEntry, read_manifest
from glare_ray.store.files import read_json, write_json
from glare_ray.store.fingerprint import fingerprint

TABLE_ROWS = 10_000
"""W&B cuts a longer table, so one is logged in parts."""

# By default the client also sends error reports, and describes the machine, the code and the console.
_PRIVATE = {
    "WANDB_ERROR_REPORTING": "false",
    "WANDB_X_DISABLE_STATS": "true",
    "WANDB_X_DISABLE_META": "true",
    "WANDB_X_DISABLE_MACHINE_INFO": "true",
    "WANDB_X_SAVE_REQUIREMENTS": "false",
    "WANDB_DISABLE_GIT": "true",
    "WANDB_DISABLE_CODE": "true",
    "WANDB_SAGEMAKER_DISABLE": "true",
    "WANDB_CONSOLE": "off",
    "WANDB_SILENT": "true",
}
_OF_ANOTHER_RUN = ("SERVICE", "RUN_ID", "RESUME", "SWEEP_ID", "NOTES", "TAGS", "CONFIG_PATHS", "LAUNCH")


def client(scratch: Path, mode: str) -> Any:
    """The `wandb` module, set up to send only what it is given and to write only under `scratch`."""
    for name in _OF_ANOTHER_RUN:
        os.environ.pop(f"WANDB_{name}", None)
    os.environ.update(_PRIVATE, WANDB_MODE=mode, WANDB_DIR=str(scratch))
    os.environ.update(WANDB_DATA_DIR=str(scratch / "wandb" / "data"), WANDB_CACHE_DIR=str(scratch / "wandb" / "cache"))
    import wandb

    return wandb


def summary_id(manifest: Manifest) -> str:
    return f"glare-summary-{fingerprint(manifest['sweep'])[:16]}"


def run_folders(folder: Path) -> dict[str, Path]:
    """Our offline runs, by id."""
    return {path.name[path.name.index("glare-") :]: path for path in folder.glob("wandb/offline-run-*-glare-*")}


def shared_tables(manifest: Manifest, texts: bool) -> list[TableEntry]:
    """Ends with the trials, so that missing ones are seen. A failure's cause may quote a text, and stays here."""
    trials: TableEntry = {
        "name": "trials",
        "title": "Trials",
        "caption": "",
        "texts": False,
        "columns": ["trial", "stage", "task", "state"],
        "rows": [[one["trial"], one["stage"], one["task"], one["state"]] for one in manifest["trials"]],
        "figure": None,
    }
    return [*(table for table in manifest["tables"] if texts or not table["texts"]), trials]


def parts(table: TableEntry) -> dict[str, list[list[Any]]]:
    """The table's rows, under the keys that they are logged by."""
    chunks = [table["rows"][start : start + TABLE_ROWS] for start in range(0, len(table["rows"]), TABLE_ROWS)]
    name = table["name"]
    if len(chunks) == 1:
        return {name: chunks[0]}
    return {f"{name}-part-{number}-of-{len(chunks)}": chunk for number, chunk in enumerate(chunks, 1)}


def figures(folder: Path, table: TableEntry) -> dict[str, Path]:
    """The table's figure, if it was drawn, under the key that it is logged by."""
    drawn = table["figure"] and (folder / table["figure"]).exists()
    return {f"{table['name']}-figure": folder / str(table["figure"])} if drawn else {}


def log_summary(wandb: Any, folder: Path, manifest: Manifest, texts: bool, **where: Any) -> None:
    content = {}
    for table in shared_tables(manifest, texts):
        for key, rows in parts(table).items():
            content[key] = wandb.Table(columns=table["columns"], data=rows, allow_mixed_types=True)
        content |= {key: wandb.Image(str(path)) for key, path in figures(folder, table).items()}
    sweep = manifest["sweep"]
    with wandb.init(id=summary_id(manifest), name=f"{sweep} summary", group=sweep, job_type="summary", **where) as run:
        run.config.update({"sweep": sweep, "launch": manifest["launch"]}, allow_val_change=True)
        run.log(content)


def log_trial(wandb: Any, sweep: str, trial: TrialEntry, **where: Any) -> None:
    config = {**trial["config"], "trial": trial["trial"], "stage": trial["stage"], "task": trial["task"]}
    names = {"id": trial["run"], "name": trial["trial"], "group": sweep, "job_type": trial["stage"]}
    with wandb.init(config=config, **names, **where) as run:
        if trial["curve"]:
            run.define_metric("*", step_metric="step")
        for point in trial["curve"]:
            run.log(point)
        # W&B reads a dot in a key as nesting.
        run.summary.update({name.replace(".", "/"): value for name, value in trial["metrics"].items()})


def default_project() -> str:
    return os.environ.get("WANDB_PROJECT") or "glare-ray"


def write_offline(folder: Path) -> None:
    """Keeps the runs of trials that are already there."""
    manifest, ledger = read_manifest(folder), folder / "wandb" / "written.json"
    wanted = {trial["run"]: trial for trial in manifest["trials"] if trial["run"]}
    kept = set(read_json(ledger) or []) & set(wanted) & set(run_folders(folder))
    write_json(ledger, sorted(kept), durable=False)
    for name, path in run_folders(folder).items():
        if name not in kept:
            shutil.rmtree(path)
    shutil.rmtree(folder / "wandb" / "data" / "artifacts" / "staging", ignore_errors=True)
    wandb = client(folder, "offline")
    for name, trial in wanted.items():
        if name not in kept:
            log_trial(wandb, manifest["sweep"], trial, project=default_project())
    sys.stdin.read()
    log_summary(wandb, folder, manifest, texts=False, project=default_project())
    wandb.teardown()
    write_json(ledger, sorted(wanted), durable=False)


if __name__ == "__main__":
    write_offline(Path(sys.argv[1]))
