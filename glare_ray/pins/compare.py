"""Sets two records of a sweep side by side."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from glare_ray.pins.record import Pin, Results, Rows, Tolerances, Value
from glare_ray.pins.snapshot import SEPARATOR, label
from glare_ray.report.layout import as_text

Place = tuple[str, str]
"""A figure's measure (`TABLE.COLUMN`) and its row or trial."""


@dataclass(frozen=True)
class Comparison:
    measure: str
    row: str
    expected: Value
    found: Value
    tolerance: float
    ok: bool


@dataclass(frozen=True)
class Change:
    what: str
    before: Any
    after: Any


def figures(results: Results) -> dict[Place, Value]:
    def cells(rows: Rows, prefix: str) -> Iterator[tuple[Place, Value]]:
        return (((prefix + name, row), value) for row, values in rows.items() for name, value in values.items())

    found = dict(cells(results.trials, ""))
    for table, rows in results.tables.items():
        found |= cells(rows, f"{table}.")
    return found


def compare(expected: dict[Place, Value], found: dict[Place, Value], tolerances: Tolerances) -> list[Comparison]:
    """One for each expected figure. One that was not found fails."""
    comparisons = []
    for place, value in expected.items():
        other, tolerance = found.get(place), tolerances.of(place[0], value)
        close = value is other if value is None or other is None else abs(other - value) <= tolerance
        ok = close and place in found
        comparisons.append(Comparison(*place, value, other, tolerance, ok))
    return comparisons


def _changes(before: dict[str, dict[str, Any]], after: dict[str, dict[str, Any]]) -> list[Change]:
    pairs = ((group, before.get(group, {}), after.get(group, {})) for group in before | after)
    return [
        Change(f"{group}.{key}", old.get(key), new.get(key))
        for group, old, new in pairs
        for key in old | new
        if old.get(key) != new.get(key)
    ]


def environment_changes(before: Pin, after: Pin) -> list[Change]:
    return _changes(before.environment, after.environment)


def parameter_changes(before: Pin, after: Pin) -> list[Change]:
    """The order of a grid's values is no change."""
    old, new = (
        {
            stage: {key: sorted(values, key=_order) for key, values in own.items()}
            for stage, own in pin.parameters.items()
        }
        for pin in (before, after)
    )
    return _changes(old, new)


def _order(value: Any) -> tuple[float, str]:
    return value if isinstance(value, int | float) else 0, as_text(value)


def input_changes(before: Pin, after: Pin) -> list[Change]:
    """What is under each input's name: content, commit, precision, layout. Not where it lies."""
    meaningful = ("sha256", "revision", "precision", "options", "layout")
    old, new = (
        {
            f"{kind}.{name.rpartition('/')[2]}": {key: entry[key] for key in meaningful if key in entry}
            for kind in ("models", "data")
            for name, entry in pin.spec.get(kind, {}).items()
        }
        for pin in (before, after)
    )
    return _changes(old, new)


def aligned(pin: Pin, other: Pin) -> dict[Place, Value]:
    """The pin's figures, with each trial also named by the parameters that only the other sweep varies."""
    trials = {}
    for name, values in pin.results.trials.items():
        stage, *parts = name.split(SEPARATOR)
        own, theirs = (one.parameters.get(stage.partition("=")[2], {}) for one in (pin, other))
        fixed = {key: own[key][0] for key in own if len(own[key]) == 1 and len(theirs.get(key, ())) > 1}
        trials[SEPARATOR.join([stage, *sorted([*parts, *(label({k: v}) for k, v in fixed.items())])])] = values
    return figures(pin.results.model_copy(update={"trials": trials}))
