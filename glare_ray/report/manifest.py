"""`report.json`: all that W&B is given, so that the report folder alone is enough to publish from."""

from pathlib import Path
from typing import Any, TypedDict

from glare_ray.errors import UserError
from glare_ray.store.files import read_json

FORMAT = 1
FILE = "report.json"


class TrialEntry(TypedDict):
    trial: str
    stage: str
    task: str
    state: str
    run: str | None
    """Its W&B run id, once it is done."""
    config: dict[str, Any]
    metrics: dict[str, float | None]
    curve: list[dict[str, float]]


class TableEntry(TypedDict):
    name: str
    title: str
    caption: str
    texts: bool
    columns: list[str]
    rows: list[list[Any]]
    figure: str | None


class Manifest(TypedDict):
    format: int
    sweep: str
    launch: str
    description: str
    warning: str
    trials: list[TrialEntry]
    tables: list[TableEntry]
    problems: list[str]


def read_manifest(folder: Path) -> Manifest:
    manifest: Manifest = read_json(folder / FILE)
    if not isinstance(manifest, dict) or not manifest.keys() >= {"format", "sweep"}:
        raise UserError(f"{folder} is not a report folder: it has no readable {FILE}. Make one with `glare report`.")
    if manifest["format"] > FORMAT:
        raise UserError(f"{folder} has report format {manifest['format']}, newer than {FORMAT}. Upgrade glare-ray.")
    return manifest
