"""Builds a launch's report folder, unless nothing has changed. Importing this module is quick."""

import fcntl
from pathlib import Path

from glare_ray.errors import UserError
from glare_ray.report import manifest
from glare_ray.report.sources import files_for
from glare_ray.store.files import read_json, write_json
from glare_ray.store.fingerprint import file_digest, fingerprint
from glare_ray.store.launches import Launch
from glare_ray.store.store import Store


def _stamp(store: Store, launch: Launch) -> str:
    statuses = [store.status(trial.trial) for trial in launch.trials]
    code = sorted(path for path in Path(__file__).parent.iterdir() if path.is_file())
    return fingerprint(
        [
            launch.name,
            launch.spec.get("description"),
            [trial.params for trial in launch.trials],
            [[status.state, status.detail, status.record.get("files")] for status in statuses],
            [[path.parent.name, path.name, file_digest(path)] for path in (*files_for(launch), *code)],
        ]
    )


def build_report(store: Store | Path, launch: Launch, folder: Path | None = None) -> Path:
    """Returns `index.html`. A broken definition is shown in the page and logged; W&B's failures are only logged."""
    store = Store(store)
    folder = (folder or store.report(launch.sweep)).resolve()
    page, marker = folder / "index.html", folder / ".built"
    if folder.is_file() or (not marker.exists() and (page.exists() or (folder / manifest.FILE).exists())):
        raise UserError(f"{folder} holds something other than a report of ours. Name a new folder.")
    stamp = _stamp(store, launch)
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        built = read_json(marker) or {"stamp": None, "files": []}
        if built["stamp"] != stamp or not all((folder / name).exists() for name in built["files"]):
            from glare_ray.report.folder import write_folder

            write_json(marker, built | {"stamp": None}, durable=False)
            files, sound = write_folder(store, launch, folder)
            for stale in set(built["files"]) - set(files):
                if (folder / stale).resolve().is_relative_to(folder):
                    (folder / stale).unlink(missing_ok=True)
            # A report with a problem is built again, so that the problem is said again.
            write_json(marker, {"stamp": stamp if sound else None, "files": files}, durable=False)
    return page
