"""Makes a pin of a finished launch."""

import copy
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from glare_ray.errors import UserError
from glare_ray.pins.compare import compare, figures
from glare_ray.pins.record import Pin, Tolerances, check_target, write_pin
from glare_ray.pins.scratch import discard, empty_store, plan_in
from glare_ray.pins.snapshot import snapshot
from glare_ray.store.files import write_json
from glare_ray.store.fingerprint import fingerprint
from glare_ray.store.launches import Launch
from glare_ray.store.store import Store
from glare_ray.sweep.document import Document
from glare_ray.sweep.local import private_ray
from glare_ray.sweep.run import run_plan
from glare_ray.sweep.spec import load_sweep

SAFETY = 4
"""A measured tolerance is this many times the largest deviation seen."""


def freeze(store: Store, launch: Launch, path: Path, *, texts: bool = False, measure: bool = False) -> Pin:
    check_target(path)
    if missing := [trial.trial for trial in launch.trials if store.status(trial.trial).state != "done"]:
        raise UserError(
            f"{len(missing)} of {len(launch.trials)} trials are not done in {store.root}, such as {missing[0]}. "
            "Only a finished sweep can be pinned: run it first."
        )
    pin, broken = snapshot(store, launch, texts=texts)
    if broken:
        raise UserError(f"Report definition {broken[0]}")
    if measure:
        pin.tolerances = _measured(store, launch, pin, texts)
    pin.spec = _relative(launch.spec, path.resolve().parent)
    write_pin(path, pin)
    with suppress(OSError):  # This note keeps the trials from `glare gc`, which cannot harm a read-only store.
        note = store.root / "pins" / f"{path.stem}-{fingerprint(str(path.resolve()))[:8]}.json"
        write_json(note, {"trials": [trial.trial for trial in launch.trials]})
    return pin


def _relative(spec: dict[str, Any], folder: Path) -> dict[str, Any]:
    spec = copy.deepcopy(spec)
    places = [(spec, "code")]
    for kind, key in (("models", "id"), ("data", "file")):
        for name, entry in list(spec.get(kind, {}).items()):
            places.append((entry, key))
            # An input that was given by its absolute path is also named by it.
            if Path(name).is_absolute() and Path(name).name not in spec[kind]:
                spec[kind][Path(name).name] = spec[kind].pop(name)
                spec["stages"] = _renamed(spec["stages"], name, Path(name).name)
    for holder, key in places:
        if Path(holder.get(key) or "").is_absolute():
            relative = os.path.relpath(holder[key], folder)
            holder[key] = relative if relative.startswith(".") else f"./{relative}"
    return spec


def _renamed(value: Any, old: str, new: str) -> Any:
    if isinstance(value, dict):
        return {key: _renamed(item, old, new) for key, item in value.items()}
    if isinstance(value, list):
        return [_renamed(item, old, new) for item in value]
    return new if value == old else value


def _measured(store: Store, launch: Launch, pin: Pin, texts: bool) -> Tolerances:
    """Runs the sweep twice more: on one thread with halved batches, and with all the CPUs for each trial."""
    sweep = load_sweep(Document(f"launch {launch.name}", launch.spec), Path(launch.folder))
    margins, threads, worst = dict(pin.tolerances.figures), [], 0.0
    for cpus, shrink in ((1, 2), (None, 1)):
        scratch = empty_store(store)
        plan = plan_in(scratch, sweep, shrink=shrink)
        with private_ray(cpus):
            for trials in [plan.trials] if cpus else [[trial] for trial in plan.trials]:
                if (summary := run_plan(plan, trials)).exit_code:
                    raise UserError(f"The sweep did not run again, in {scratch.root}. {summary.describe(plan)}")
        again, _ = snapshot(scratch, plan.launch, texts=texts)
        discard(scratch)
        threads.append(again.environment["hardware"]["threads"])
        for one in compare(figures(pin.results), figures(again.results), Tolerances()):
            if one.expected is not None and one.found is not None:
                deviation = abs(one.found - one.expected)
                worst = max(worst, deviation / one.tolerance if one.tolerance else 0)
                if SAFETY * deviation > one.tolerance:
                    margins[one.measure] = max(margins.get(one.measure, 0), float(f"{SAFETY * deviation:.2g}"))
    measured = (
        f"Run again on {threads[0]} thread(s) with halved batches, and on {threads[1]} with whole ones. "
        f"The largest deviation was {worst:.2g} of the default tolerance."
    )
    return Tolerances(figures=margins, measured=measured)
