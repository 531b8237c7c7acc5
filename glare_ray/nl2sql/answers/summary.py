"""Says what a query asked and what its rows show, always with the images that the figures are out of."""

from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from sqlglot import exp

from glare_ray.explanations.database import Database
from glare_ray.nl2sql.answers.charts import Bar, Chart, distribution, ranking_charts
from glare_ray.nl2sql.answers.counts import count_images, row_counts
from glare_ray.nl2sql.answers.phrases import equality, listed, percent, plural, shown
from glare_ray.nl2sql.answers.reading import Output, Reading, read
from glare_ray.nl2sql.guard import Rejected, Result

LEAD = "In the explanations found"
"""A search finds only some explanations, so no answer claims what is in the pictures."""
_NAMED_ROWS = 10


@dataclass(frozen=True)
class Summary:
    sentence: str
    understood: str
    headings: list[str]
    charts: list[Chart] = field(default_factory=list)


def summarise(database: Database, query: exp.Query, result: Result, understood: str = "") -> Summary:
    """`understood` is the parser's own reading, if it has one. It stands in where the SQL has no plain wording."""
    try:
        if (reading := read(query)) and (reading.has_words or not understood):
            return _Select(database, reading, result).summary()
        if isinstance(query, exp.Except | exp.Intersect) and (summary := _two_sets(database, query, result)):
            return summary
    except Rejected:
        pass  # A denominator could not be counted, so the rows are given without interpretation.
    return _uninterpreted(database, query, result, understood)


class _Select:
    def __init__(self, database: Database, reading: Reading, result: Result) -> None:
        self.database, self.reading, self.rows = database, reading, result.rows
        self.outputs = reading.outputs
        self.keys = [at for at, output in enumerate(self.outputs) if output.kind == "key"]
        self.measures = [at for at, output in enumerate(self.outputs) if output.kind != "key"]
        self.images = count_images(database, reading, reading.scope)
        self.counts = row_counts(database, reading, result)

    def summary(self) -> Summary:
        is_scalar = not self.keys and len(self.rows) == 1
        sentence, charts = self._scalar() if is_scalar else self._table()
        understood = f"{self._asked()}, among {self.reading.population(self.reading.scope)}{self._restricted()}."
        if isinstance(limit := self.reading.select.args.get("limit"), exp.Limit):
            understood += f" At most {limit.expression.sql()} rows."
        return Summary(
            sentence, understood[0].upper() + understood[1:], [output.label for output in self.outputs], charts
        )

    def _asked(self) -> str:
        measures = [self.outputs[at].label for at in self.measures]
        if not self.keys:
            asked = listed(f"the {label}" for label in measures)
        else:
            asked = f"the {plural(self.reading.subject)}" + (f" by {listed(measures)}" if measures else "")
        offset = self.reading.select.args.get("offset")
        skipped = offset and f"skipping {offset.expression.sql()}"
        return ", ".join(filter(None, [asked, self.reading.ranking(), skipped]))

    def _restricted(self) -> str:
        return "".join(f", {phrase}" for phrase in self.reading.restrictions())

    def _among(self) -> str:
        return f"{LEAD} for the {self.reading.population(self.reading.scope, self.images)}{self._restricted()}"

    def _scalar(self) -> tuple[str, list[Chart]]:
        [row], [counts], [first, *others] = self.rows, self.counts, self.outputs
        counted = row[0] if first.kind == "count" else counts[0]
        if (
            not others
            and counted is not None
            and self.reading.unit == "image"
            and not self.reading.select.args.get("having")
        ):
            if first.kind == "share":
                return self._share(first, row[0], counted)
            if first.kind in ("count", "exists"):
                sentence, charts = self._count(counted)
                verdict = f"{shown(row[0]).capitalize()}. " if first.kind == "exists" else ""
                return verdict + sentence, charts
        parts = [f"the {output.label} is {self._figure(0, at)}" for at, output in enumerate(self.outputs)]
        if first.kind == "statistic":
            charts = distribution(self.database, self.reading, first)
        else:
            bars = [Bar(output.label, row[at], self._figure(0, at)) for at, output in enumerate(self.outputs)]
            is_share = all(output.kind == "share" for output in self.outputs) and None not in row
            charts = [Chart("bars", "percentage", bars, 100)] if is_share else []
        return f"{self._among()}, {listed(parts)}.", charts

    def _share(self, output: Output, value: float | None, total: int) -> tuple[str, list[Chart]]:
        assert output.argument
        whole, event = self.reading.population(self.reading.conditions, total), self.reading.say([output.argument])
        if value is None:
            missing = "None of the {} has a value for" if self.images else "There are no {}, so there is no figure for"
            population = self.reading.population(self.reading.conditions)
            return f"{missing.format(population)} the {output.label}.", []
        hits = round(value * total / 100)
        chart = Chart("share", f"Of the {whole}", [Bar(event, value, f"{percent(value)} ({hits:,})")], 100)
        return f"{LEAD}, {percent(value)} of the {whole} {event} ({hits:,} {plural('image', hits)}).", [chart]

    def _count(self, hits: int) -> tuple[str, list[Chart]]:
        """Out of the class's images; if the query asks only for a class, out of all."""
        base = [node for node in self.reading.conditions if equality(node)[0] == "class"]
        base = base if len(base) < len(self.reading.conditions) else []
        rest = [node for node in self.reading.conditions if node not in base]
        if not rest:
            return f"The database holds {hits:,} {plural('image', hits)}.", []
        total = count_images(self.database, self.reading, base)
        whole, event = self.reading.population(base, total), self.reading.say(rest)
        if not total:
            return f"There are no {self.reading.population(base)}.", []
        share = 100 * hits / total
        chart = Chart("share", f"Of the {whole}", [Bar(event, share, f"{percent(share)} ({hits:,})")], 100)
        return f"{LEAD}, {hits:,} of the {whole} {event} ({percent(share)}).", [chart]

    def _table(self) -> tuple[str, list[Chart]]:
        subject = self.reading.subject or "row"
        if not self.rows:
            return f"{self._among()}, no {subject} qualifies.", []
        names = [self._name(row) for row in self.rows]
        figures = {at: [self._figure(row, at) for row in range(len(self.rows))] for at in self.measures}
        items = ["; ".join(cells) for cells in zip(*figures.values(), strict=True)] or names
        if self.keys and self.measures:
            items = [f"{name} ({figure})" for name, figure in zip(names, items, strict=True)]
        if self.measures or self.reading.select.args.get("limit"):
            lead = f"{self._asked()}{',' if self.reading.ranking() else ''} are"
        else:
            lead = f"there {'is' if len(names) == 1 else 'are'} {len(names):,} {plural(subject, len(names))}"
        charts = ranking_charts(self.outputs, self.rows, names, figures) if self.keys else []
        return f"{self._among()}, {lead}: {_some(items)}.", charts

    def _name(self, row: tuple[Any, ...]) -> str:
        labels = [self.outputs[at].label for at in self.keys]
        cells = {label: shown(row[at]) for label, at in zip(labels, self.keys, strict=True)}
        if sorted(labels) == ["class", "true class"]:
            return f"{cells['true class']} taken for {cells['class']}"
        return (" + " if len(cells) == 1 else " / ").join(shown(row[at]) for at in self.keys)

    def _figure(self, row: int, at: int) -> str:
        value, total, kind = self.rows[row][at], self.counts[row][at], self.outputs[at].kind
        if value is None:
            return shown(value)
        if kind in ("share", "percent"):
            return percent(value) + ("" if total is None else f" of {total:,}")
        # A count for each class or confidence would want that group's own denominator, which is not the one stated.
        by_objects = all(self.outputs[key].label in ("object", "explanation") for key in self.keys)
        if kind == "count" and self.reading.unit == "image" and by_objects and self.images:
            return f"{value:,}, {percent(100 * value / self.images)}"
        if kind == "statistic" and total is not None and (self.keys or total != self.images):
            return f"{shown(value)} over {total:,} {plural(self.reading.unit, total)}"
        return shown(value)


def _two_sets(database: Database, query: exp.SetOperation, result: Result) -> Summary | None:
    first, second = read(query.left.unnest()), read(query.right.unnest())
    if not (first and second and first.subject == second.subject and len(result.columns) == 1 and first.subject):
        return None
    if query.ctes or any(part.args.get("limit") for part in (query, first.select, second.select)):
        return None
    joint = "but not for" if isinstance(query, exp.Except) else "and also for"

    def side(reading: Reading, counted: bool) -> str:
        count = count_images(database, reading, reading.scope) if counted else None
        restrictions = "".join(f" ({phrase})" for phrase in reading.restrictions())
        return "the " * counted + reading.population(reading.scope, count) + restrictions

    found = len(result.rows)
    sentence = (
        f"{LEAD}, {found:,} {plural(first.subject, found)} {'appears' if found == 1 else 'appear'} "
        f"for {side(first, True)} {joint} {side(second, True)}"
    )
    names = f": {_some([shown(name) for (name,) in result.rows])}" if found else ""
    understood = f"The {plural(first.subject)} that appear for {side(first, False)} {joint} {side(second, False)}."
    return Summary(f"{sentence}{names}.", understood, [first.subject])


def _uninterpreted(database: Database, query: exp.Query, result: Result, understood: str) -> Summary:
    """The rows under their own column names, with the sizes of the classes that the query names."""
    sizes = dict(database.connection.execute("SELECT name, images FROM vocabulary WHERE kind = 'class'").fetchall())
    named = [name for node in query.walk() if equality(node)[0] == "class" for name in equality(node)[1]]
    classes = ", ".join(f"{sizes.get(name, 0):,} {name}" for name in dict.fromkeys(named))
    lead = f"{LEAD} for {sum(sizes.values()):,} images{f' ({classes})' * bool(classes)}"

    keys = [at for at in range(len(result.columns)) if any(isinstance(row[at], str | list) for row in result.rows)]
    outputs = [Output("key" if at in keys else "other", name, query) for at, name in enumerate(result.columns)]
    names = [" / ".join(shown(row[at]) for at in keys) for row in result.rows]
    figures = {at: [shown(row[at]) for row in result.rows] for at in range(len(outputs)) if at not in keys}
    items = []
    for row, name in enumerate(islice(names, _NAMED_ROWS)):
        named_cells = len(figures) > 1 or not understood
        cells = ", ".join(f"{result.columns[at]} = " * named_cells + texts[row] for at, texts in figures.items())
        items.append(f"{name} ({cells})" if name and cells else name or cells)
    rows = f"{len(names):,} {plural('row', len(names))}" + (f": {_some(items, len(names))}" if names else "")
    charts = ranking_charts(outputs, result.rows, names, figures) if keys else []
    if understood:
        found = _some(items, len(names)) if names else "none"
        sentence = f"{lead}, {understood[0].lower()}{understood[1:].removesuffix('.')}: {found}."
    else:
        sentence = f"{lead}, the query gives {rows}."
    return Summary(sentence, "As the SQL says.", result.columns, charts)


def _some(items: list[str], total: int | None = None) -> str:
    more = (total or len(items)) - _NAMED_ROWS
    return listed(items[:_NAMED_ROWS] + [f"{more:,} more"] * (more > 0))
