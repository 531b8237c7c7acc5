"""Copies a launch's inputs and lab code into the store, so that edits made while a job queues change nothing."""

import copy
import shutil
from pathlib import Path
from typing import Any

from glare_ray.errors import UserError
from glare_ray.store.files import temporary_beside
from glare_ray.store.fingerprint import content_digest, files_under
from glare_ray.store.store import Store
from glare_ray.sweep.catalog import DataEntry, data_path
from glare_ray.sweep.document import write_document
from glare_ray.sweep.plan import Plan

MOST_COPIED = 20 * 2**30
"""A larger input stays where it is, and the job refuses it if its hash has changed."""


def freeze(plan: Plan, folder: Path) -> None:
    """Writes `spec.yaml` and `code/` into `folder`. Inputs are kept once per store, by content."""
    spec: dict[str, Any] = copy.deepcopy(plan.launch.spec)
    for entry in spec.get("data", {}).values():
        entry["file"] = str(_keep(data_path(DataEntry(**entry)), entry["sha256"], plan.store))
        entry.pop("path", None)
    for entry in spec.get("models", {}).values():
        if "sha256" in entry:
            entry["id"] = str(_keep(Path(entry["id"]), entry["sha256"], plan.store))
    for reference in {trial.reference for trial in plan.trials}:
        for source in reference.sources if reference.root else ():
            target = folder / "code" / source.relative_to(str(reference.root))
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    write_document(folder / "spec.yaml", spec | {"code": "code"})


def _keep(source: Path, digest: str, store: Store) -> Path:
    target = store.root / "frozen" / digest / source.name
    names = files_under(source)
    if sum((source / name).stat().st_size for name in names) > MOST_COPIED:
        return source
    if not target.exists():
        temporary = temporary_beside(target)
        for name in names:
            (temporary / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source / name, temporary / name)
        if content_digest(temporary) != digest:
            raise UserError(f"{source} changed while it was copied. Submit again.")
        temporary.rename(target)
    return target
