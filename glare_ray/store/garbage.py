"""What no launch or pin uses any more."""

import shutil
from pathlib import Path

from glare_ray.errors import UserError
from glare_ray.store.files import read_json, temporary_beside
from glare_ray.store.launches import all_launches, latest_launches, launch_folder
from glare_ray.store.store import Store


def unused(store: Store, *, earlier: bool = False) -> list[Path]:
    """With `earlier`, only each sweep's latest launch counts as a user, and the launches before it go too."""
    launches = all_launches(store)
    readable = {launch.name for launch in launches}
    for name in store.names("launches"):
        if name not in readable and (launch_folder(store, name) / "launch.json").exists():
            raise UserError(f"The launch {name} is damaged, so what it uses is unknown. Run its sweep again first.")
    latest = {launch.name for launch in latest_launches(store).values()}
    live = {name.rpartition("-")[0] for name in store.names("runs") if store.locked(name)}
    kept = [one for one in launches if not earlier or one.name in latest | live or _has_open_job(store, one.name)]
    trials = {trial.trial for launch in kept for trial in launch.trials}
    for name in store.names("pins"):
        trials.update(read_json(store.root / "pins" / name)["trials"])
    inputs = {
        entry.get("sha256") for one in kept for kind in ("models", "data") for entry in one.spec.get(kind, {}).values()
    }
    used = {
        "launches": {launch.name for launch in kept} | live,
        "trials": trials,
        "work": trials,
        "logs": {f"{name}.log" for name in trials},
        "frozen": inputs,
        "runs": set(),
    }
    return [
        store.root / folder / name
        for folder, names in used.items()
        for name in store.names(folder)
        if name not in names and not store.locked(name.removesuffix(".log"))
    ]


def size_of(path: Path) -> int:
    return sum(file.stat().st_size for file in (path, *path.rglob("*")) if file.is_file())


def remove(path: Path) -> None:
    """Renames first, so that nobody sees half a trial."""
    if path.is_dir():
        shutil.rmtree(path.rename(temporary_beside(path)))
    else:
        path.unlink()


def _has_open_job(store: Store, launch: str) -> bool:
    return any(not (folder / "exit.json").exists() for folder in launch_folder(store, launch).glob("jobs/*"))
