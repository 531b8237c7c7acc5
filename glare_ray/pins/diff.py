"""What differs between two launches or pins."""

from collections.abc import Sequence
from dataclasses import dataclass

from glare_ray.pins import compare
from glare_ray.pins.compare import Change, Comparison, Place
from glare_ray.pins.record import Pin, is_pin, pin_path, read_pin
from glare_ray.pins.snapshot import snapshot
from glare_ray.store.store import Store
from glare_ray.sweep.plan import find_launch
from glare_ray.sweep.spec import named_sweeps


@dataclass(frozen=True)
class Diff:
    parameters: list[Change]
    environment: list[Change]
    figures: list[Comparison]
    """Those that both have, with the first as `expected`."""
    only_first: list[Place]
    only_second: list[Place]


def record_of(name: str, store: Store, overrides: Sequence[str] = ()) -> Pin:
    """A name that both a sweep and a pin have means the sweep, as it does for `glare run`."""
    path = pin_path(name)
    if path and not overrides and named_sweeps().get(name, path) == path and is_pin(path):
        return read_pin(name)[0]
    return snapshot(store, find_launch(name, overrides, store))[0]


def diff(first: Pin, second: Pin) -> Diff:
    before, after = compare.aligned(first, second), compare.aligned(second, first)
    shared = {place: value for place, value in before.items() if place in after}
    return Diff(
        parameters=compare.parameter_changes(first, second) + compare.input_changes(first, second),
        environment=compare.environment_changes(first, second),
        figures=compare.compare(shared, after, first.tolerances),
        only_first=[place for place in before if place not in after],
        only_second=[place for place in after if place not in before],
    )
