"""The chart that fits an answer: a share of a whole, ranked bars, or the distribution behind a statistic."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal

from sqlglot import exp

from glare_ray.explanations.database import Database
from glare_ray.nl2sql.answers.counts import fetch
from glare_ray.nl2sql.answers.phrases import column, plural
from glare_ray.nl2sql.answers.reading import Output, Reading

MAX_BARS = 40
_CONFIDENCE_BINS = 20


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    text: str


@dataclass(frozen=True)
class Chart:
    kind: Literal["share", "bars", "histogram"]
    title: str
    bars: list[Bar]
    full: float
    """The value of a bar of full length."""


def ranking_charts(
    outputs: Sequence[Output], rows: Sequence[Sequence[Any]], names: Sequence[str], figures: Mapping[int, Sequence[str]]
) -> list[Chart]:
    """One chart for each numeric column in `figures`, which holds its cells as text."""
    charts = []
    for at, texts in figures.items():
        cells = zip(names[:MAX_BARS], rows, texts, strict=False)
        bars = [Bar(name, float(row[at]), text) for name, row, text in cells if _is_number(row[at])]
        if bars:
            title = outputs[at].label + (f" (first {MAX_BARS} of {len(rows):,} rows)" if len(rows) > MAX_BARS else "")
            full = 100 if outputs[at].kind in ("share", "percent") else max(abs(bar.value) for bar in bars)
            charts.append(Chart("bars", title, bars, full or 1))
    return charts


def distribution(database: Database, reading: Reading, statistic: Output) -> list[Chart]:
    """How many rows have each value of the quantity that `statistic` sums up."""
    assert statistic.argument
    bins = _CONFIDENCE_BINS if column(statistic.argument) == "confidence" else 1
    value = statistic.argument.sql("duckdb")
    step = f"least(floor({value} * {bins}), {bins - 1})" if bins > 1 else value
    query = reading.rows_query().select(step, "count(*)", dialect="duckdb").group_by(exp.Literal.number(1))
    counts = {int(step): count for step, count in fetch(database, query)}
    if not counts:
        return []
    steps = range(min(counts), max(counts) + 1)
    bars = [Bar(f"{step / bins:g}", counts.get(step, 0), f"{counts.get(step, 0):,}") for step in steps]
    title = f"{plural(reading.unit)} by {reading.quantity(statistic.argument)}" + " (each bar's lower end)" * (bins > 1)
    return [Chart("histogram", title, bars, max(counts.values()))]


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool) and math.isfinite(value)
