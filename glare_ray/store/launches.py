"""A launch: one sweep's resolved spec and the trials that it asks for."""

import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from glare_ray.store.files import read_json, write_json
from glare_ray.store.store import FORMAT, Store


@dataclass(frozen=True, kw_only=True)
class LaunchTrial:
    trial: str
    stage: str
    task: str
    params: dict[str, Any]
    """As people read them: inputs by name, and with the upstream trial's parameters inherited."""
    tables: list[str] = field(default_factory=list)
    upstream: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Launch:
    name: str
    """The sweep's name and a hash of its trials, so a rerun is the same launch."""
    sweep: str
    spec: dict[str, Any]
    """In the form with stages, with overrides applied and every input defined under `models` and `data`."""
    trials: list[LaunchTrial]
    folder: str = ""
    """Where the spec file was: a lab's own report definitions are looked up from there."""
    started: float = field(default_factory=time.time)


def launch_folder(store: Store, name: str) -> Path:
    return store.root / "launches" / name


def save_launch(store: Store, launch: Launch) -> None:
    record = {"format": FORMAT, **vars(launch), "trials": [vars(trial) for trial in launch.trials]}
    write_json(launch_folder(store.create(), launch.name) / "launch.json", record)


def load_launch(store: Store, name: str) -> Launch | None:
    record = read_json(launch_folder(store, name) / "launch.json")
    if not record:
        return None
    del record["format"]
    return Launch(**{**record, "trials": [LaunchTrial(**trial) for trial in record["trials"]]})


def all_launches(store: Store) -> list[Launch]:
    """Oldest first."""
    launches = (load_launch(store, name) for name in store.names("launches"))
    return sorted(filter(None, launches), key=lambda launch: launch.started)


def latest_launches(store: Store) -> dict[str, Launch]:
    return {launch.sweep: launch for launch in all_launches(store)}
