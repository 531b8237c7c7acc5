"""Draws a definition's figure."""

import math
import warnings
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure as Canvas
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from glare_ray.errors import UserError
from glare_ray.report.compute import Row, Table
from glare_ray.report.definitions import Figure
from glare_ray.report.layout import as_text, is_estimate, is_number, point

# Okabe and Ito's palette, which stays distinct under colour blindness. Markers and hatches repeat the distinction.
COLOURS = ["#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#444444"]
MARKERS = "os^Dv<>P"
HATCHES = ["", "///", "...", "xx"]
MAX_SERIES, MAX_PANELS, MAX_CATEGORIES = 28, 36, 120
PANELS_PER_ROW = 4
STYLE: Any = {
    "font.size": 9,
    "axes.titlesize": 9.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": "#e6e6e6",
    "legend.frameon": False,
    "pdf.fonttype": 42,
}


def _label(text: str, width: int = 48) -> str:
    """Matplotlib would read text between dollar signs as mathematics."""
    text = " ".join(text.split())
    return (text if len(text) <= width else text[: width - 1] + "\N{HORIZONTAL ELLIPSIS}").replace("$", r"\$")


def _split(rows: list[Row], columns: list[str]) -> dict[str, list[Row]]:
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault(", ".join(as_text(row[c]) for c in columns if row[c] is not None), []).append(row)
    return groups


def _part(rows: list[Row], column: str, part: str = "value") -> np.ndarray:
    cells = [row[column] for row in rows]
    values = [cell.get(part) if is_estimate(cell) else cell if part == "value" else None for cell in cells]
    if any(isinstance(value, str | list | dict) for value in values):
        raise UserError(f"the figure needs numbers in '{column}'.")
    return np.array(values, dtype=float)


def _errors(rows: list[Row], column: str) -> np.ndarray:
    value = _part(rows, column)
    return np.maximum(0, [value - _part(rows, column, "low"), _part(rows, column, "high") - value])


class _Panel:
    """Draws series on one pair of axes. `categories` is None where x is a number line."""

    def __init__(self, axes: Axes, figure: Figure, series: list[str], categories: list[str] | None, flat: bool):
        self.axes, self.figure, self.series, self.categories, self.flat = axes, figure, series, categories, flat

    def draw(self, rows: list[Row], y: str) -> None:
        groups = _split(rows, self.figure.series)
        # Only the series present at a category share its width, so that sparse bars stay centred.
        sharing = {
            name: [s for s in self.series if s in present]
            for name, at in _split(rows, [self.figure.x]).items()
            for present in [_split(at, self.figure.series)]
        }
        self.width = 0.8 / max(map(len, sharing.values()))
        for name, group in groups.items():
            if self.categories is None:
                x = _part(group, self.figure.x)
            else:
                x = np.array([self.categories.index(as_text(row[self.figure.x])) for row in group], dtype=float)
            if self.figure.kind in ("bar", "box"):
                beside = [sharing["" if row[self.figure.x] is None else as_text(row[self.figure.x])] for row in group]
                x += [self.width * (others.index(name) - (len(others) - 1) / 2) for others in beside]
            getattr(self, self.figure.kind)(x, group, y, self.series.index(name))

    def line(self, x: np.ndarray, rows: list[Row], y: str, index: int) -> None:
        order, style = np.argsort(x), _line_style(index)
        marks: dict[str, Any] = style | ({} if len(rows) <= 30 else {"marker": ""})
        self.axes.plot(x[order], _part(rows, y)[order], linewidth=1.4, **marks)
        if len(rows) <= 12:
            self.axes.errorbar(x, _part(rows, y), _errors(rows, y), fmt="none", color=style["color"], alpha=0.5, lw=1)
        else:
            low, high = _part(rows, y, "low")[order], _part(rows, y, "high")[order]
            self.axes.fill_between(x[order], low, high, color=style["color"], alpha=0.15, linewidth=0)

    def scatter(self, x: np.ndarray, rows: list[Row], y: str, index: int) -> None:
        style, values = _line_style(index), _part(rows, y)
        many = len(rows) > 50
        marks: dict[str, Any] = style | {
            "linestyle": "",
            "markersize": 3 if many else 5,
            "alpha": 0.45 if many else 0.9,
        }
        self.axes.errorbar(x, values, _errors(rows, y), markeredgewidth=0, rasterized=len(rows) > 5000, lw=1, **marks)
        known = np.isfinite(x) & np.isfinite(values)
        if self.figure.fit and len(set(x[known])) > 1:
            ends = np.linspace(x[known].min(), x[known].max())
            self.axes.plot(ends, np.polyval(np.polyfit(x[known], values[known], 1), ends), color=style["color"])

    def bar(self, x: np.ndarray, rows: list[Row], y: str, index: int) -> None:
        style: dict[str, Any] = _area_style(index) | {"error_kw": {"lw": 0.8, "ecolor": "#222222"}}
        if self.flat:
            self.axes.barh(x, _part(rows, y), self.width, xerr=_errors(rows, y), **style)
        else:
            self.axes.bar(x, _part(rows, y), self.width, yerr=_errors(rows, y), **style)

    def box(self, x: np.ndarray, rows: list[Row], y: str, index: int) -> None:
        if not all(row[y] is None or (is_estimate(row[y]) and "p25" in row[y]) for row in rows):
            raise UserError(f"a box figure needs quartiles(...) in '{y}'.")
        parts = {"whislo": "p5", "q1": "p25", "med": "value", "q3": "p75", "whishi": "p95"}
        columns = [_part(rows, y, part) for part in parts.values()]
        self.axes.bxp(
            [dict(zip(parts, box, strict=True)) for box in zip(*columns, strict=True)],
            positions=x,
            widths=self.width * 0.8,
            orientation="horizontal" if self.flat else "vertical",
            patch_artist=True,
            manage_ticks=False,
            showfliers=False,
            boxprops=_area_style(index),
            medianprops={"color": "black"},
            whiskerprops={"linewidth": 0.8},
        )


def _line_style(index: int) -> dict[str, Any]:
    dashes = ["-", "--", ":", "-."][index // len(COLOURS)]
    return {"color": COLOURS[index % len(COLOURS)], "marker": MARKERS[index % 8], "markersize": 4, "linestyle": dashes}


def _area_style(index: int) -> dict[str, Any]:
    return {"facecolor": COLOURS[index % len(COLOURS)], "hatch": HATCHES[index // len(COLOURS)], "edgecolor": "white"}


def draw(table: Table, warning: str = "") -> Canvas:
    definition, figure = table.definition, table.definition.figure
    assert figure is not None
    series, panels = list(_split(table.rows, figure.series)), _split(table.rows, figure.panels)
    grouped = figure.kind in ("bar", "box")
    numeric = not grouped and all(row[figure.x] is None or is_number(point(row[figure.x])) for row in table.rows)
    categories = None if numeric else list(dict.fromkeys(as_text(row[figure.x]) for row in table.rows))
    sizes = [("series", len(series), MAX_SERIES), ("panels", len(panels) * len(figure.y), MAX_PANELS)]
    for what, size, limit in [*sizes, ("categories", len(categories or []), MAX_CATEGORIES)]:
        if size > limit:
            raise UserError(f"the figure would have {size} {what}, and at most {limit} can be told apart.")

    # Several measures share a row when there is one panel of each; otherwise each measure starts its own row.
    wide = min(PANELS_PER_ROW, len(panels) if len(panels) > 1 else len(figure.y))
    blocks = [[(y, name) for name in panels] for y in figure.y]
    blocks = blocks if len(panels) > 1 else [[place for block in blocks for place in block]]
    grid = [block[start : start + wide] for block in blocks for start in range(0, len(block), wide)]
    width = {1: 6.8, 2: 4.6}.get(wide, 3.1)
    flat = grouped and sum(len(name[:48]) + 2 for name in categories or []) > width * 12
    height = 3.4 if wide == 1 else 2.9
    if flat and categories:
        height = max(2.4, 0.8 + len(categories) * max(0.2, 0.06 + 0.08 * min(len(series), 8)))
    canvas = Canvas(figsize=(width * wide, height * len(grid) + 0.4), layout="constrained")

    first: dict[str, Axes] = {}
    for down, places in enumerate(grid):
        for along, (y, name) in enumerate(places):
            axes = canvas.add_subplot(len(grid), wide, down * wide + along + 1)
            if first.setdefault(y, axes) is not axes:
                (axes.sharex if flat else axes.sharey)(first[y])
            _Panel(axes, figure, series, categories, flat).draw(panels[name], y)
            measure = figure.y_label if figure.y_label and len(figure.y) == 1 else definition.label(y)
            if figure.y_label and len(figure.y) > 1:
                measure, name = figure.y_label, ": ".join(filter(None, [definition.label(y), name]))
            if len(figure.panels) == 1 and is_number(panels[places[along][1]][0][figure.panels[0]]):
                name = f"{definition.label(figure.panels[0])} {name}"
            axes.set_title(_label(name))
            _dress(axes, figure, figure.x_label or definition.label(figure.x), measure, categories, flat, along == 0)

    if len(series) > 1 and figure.series != [figure.x]:
        handles = [
            Patch(**_area_style(index)) if grouped else Line2D([], [], **_line_style(index))
            for index in range(len(series))
        ]
        fitting = max(1, int(width * wide * 12 / (max(len(name[:48]) for name in series) + 8)))
        canvas.legend(
            handles,
            [_label(name or "none") for name in series],
            loc="outside upper center",
            ncols=math.ceil(len(series) / math.ceil(len(series) / fitting)),
            title=_label(", ".join(map(definition.label, figure.series))),
        )
    if warning:
        canvas.supxlabel(warning, color="#a33a00", fontsize=8)
    return canvas


def _dress(
    axes: Axes, figure: Figure, x_label: str, y_label: str, categories: list[str] | None, flat: bool, leftmost: bool
) -> None:
    along, up = (axes.yaxis, axes.xaxis) if flat else (axes.xaxis, axes.yaxis)
    if figure.log_y:
        (axes.set_xscale if flat else axes.set_yscale)("log")
    if categories is not None:
        along.set_ticks(range(len(categories)), [_label(name) if leftmost or not flat else "" for name in categories])
        if flat:
            axes.set_ylim(len(categories) - 0.5, -0.5)
        else:
            axes.set_xlim(-0.5, len(categories) - 0.5)
            if figure.kind in ("line", "scatter") and sum(map(len, categories)) > 30:
                axes.tick_params("x", labelrotation=30, labelrotation_mode="xtick")
    elif figure.log_x:
        axes.set_xscale("log")
    if leftmost or not flat:
        along.set_label_text(_label(x_label, 70))
    up.set_label_text(_label(y_label, 70))
    up.grid(True)


def save(table: Table, folder: Path, warning: str = "") -> Path:
    """Writes the PNG and the PDF, and returns the PNG."""
    png = folder / f"{table.stem}.png"
    with matplotlib.rc_context(STYLE), warnings.catch_warnings():
        # A missing glyph, or a log axis with no positive value, shows in the picture itself.
        warnings.simplefilter("ignore", UserWarning)
        canvas = draw(table, warning)
        canvas.savefig(png, dpi=130)
        canvas.set_layout_engine("none")
        canvas.savefig(folder / f"{table.stem}.pdf", metadata={"CreationDate": None})
    return png
