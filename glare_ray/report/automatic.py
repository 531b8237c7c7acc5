"""A definition for a result table that has none: its means against the parameters that vary."""

from typing import Any

from glare_ray.escaping import sql_name
from glare_ray.report.compute import Connection
from glare_ray.report.definitions import Definition, Figure
from glare_ray.report.layout import is_number
from glare_ray.report.measures import columns_of, is_numeric, is_volatile, measured_columns
from glare_ray.store.launches import LaunchTrial

FOLDER = "results"
_LEGIBLE = (30, 7, 4)
"""The most values along x, series and panels."""


def varied(trials: list[LaunchTrial]) -> dict[str, list[Any]]:
    """The parameters that differ among the trials, with their distinct values."""
    names = dict.fromkeys(name for trial in trials for name in trial.params)
    values = {name: list({repr(t.params.get(name)): t.params.get(name) for t in trials}.values()) for name in names}
    return {name: found for name, found in values.items() if len(found) > 1}


def _axes(connection: Connection, trials: list[LaunchTrial]) -> dict[str, list[Any]]:
    """The fewest parameters that tell the trials apart, or none if all of them together do not."""

    def tell_apart(keys: list[str]) -> bool:
        distinct = f"SELECT DISTINCT {', '.join([*map(sql_name, keys), '0'])} FROM trials WHERE list_contains(?, trial)"
        return len(connection.execute(distinct, [[trial.trial for trial in trials]]).fetchall()) == len(trials)

    grid = varied(trials)
    if not tell_apart(list(grid)):
        return {}
    # An upstream trial's name says less than the parameters inherited from it, so it is the first to go.
    upstream = [name for trial in trials for name in trial.upstream]
    for name in sorted(grid, key=lambda name: any(value in upstream for value in grid[name]))[::-1]:
        if tell_apart([other for other in grid if other != name]):
            del grid[name]
    return grid


def _figure(grid: dict[str, list[Any]], measures: list[str]) -> Figure | None:
    names = sorted(grid, key=lambda name: (not all(map(is_number, grid[name])), -len(grid[name])))
    if not (measures and 1 <= len(names) <= 3):
        return None
    line = all(map(is_number, grid[names[0]]))
    if any(len(grid[name]) > most for name, most in list(zip(names, _LEGIBLE, strict=False))[line:]):
        return None
    return Figure(kind="line" if line else "bar", x=names[0], series=names[1:2], panels=names[2:], y=measures[:4])


def automatic_definition(connection: Connection, view: str, trials: list[LaunchTrial]) -> Definition:
    grid = _axes(connection, trials)
    keys = list(grid) or ["trial"] * (len(trials) > 1)
    heads = [f"t.{sql_name(key)}" for key in keys]
    measures = {}
    for name, kind in measured_columns(connection, view).items():
        mean = "share" if kind.id == "boolean" else "average"
        measures[f"mean_{name}" if name in keys else name] = f"{mean}(r.{sql_name(name)})"
    selected = [f"{value} AS {sql_name(name)}" for name, value in measures.items()] or ['count(*) AS "rows"']
    columns = columns_of(connection, view)
    shown = [
        n for n, kind in columns.items() if (kind.id == "varchar" or is_numeric(kind)) and n not in [*keys, "rank"]
    ]
    rank = f"hash({', '.join(f'r.{sql_name(name)}' for name in shown[:3]) or '0'})"
    source = f"FROM {sql_name(view)} r JOIN (SELECT DISTINCT ON (trial) * FROM trials) t USING (trial)"
    return Definition(
        name=f"{FOLDER}/{view}",
        title=view.replace("_", " ").capitalize(),
        caption=f"Means over the rows of the table '{view}'; true and false are shown as a percentage.",
        needs=[view],
        texts=False,
        keys=keys,
        figure=_figure(grid, [name for name in measures if not is_volatile(name)]),
        query=f"SELECT {', '.join([*heads, *selected])} {source} GROUP BY ALL ORDER BY ALL",
        examples=f"SELECT {', '.join([*heads, f'{rank} AS rank', *(f'r.{sql_name(n)}' for n in shown)])} {source}",
        examples_title="Some rows",
    )
