"""What a plain SELECT asks: of which images, grouped how, and measuring what. Read from the SQL, whoever wrote it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from sqlglot import exp

from glare_ray.explanations.database import TABLES
from glare_ray.nl2sql.answers.phrases import (
    COMPARISONS,
    NOUNS,
    STATISTICS,
    Speaker,
    bare,
    call,
    column,
    conjuncts,
    equality,
    listed,
    plural,
    quoted,
)

_SHARED = {"image_id", "class", "true_class", "confidence"}
"""Columns that describe the image in every table."""


@dataclass(frozen=True)
class Output:
    """A column of the result. A `share` is a percentage of the rows, a `percent` one of something else."""

    kind: Literal["key", "share", "percent", "count", "exists", "statistic", "other"]
    label: str
    node: exp.Expr
    argument: exp.Expr | None = None
    """The condition that a share counts, or the quantity that a statistic sums up."""


def read(query: exp.Expr) -> Reading | None:
    """None unless the query selects from our tables directly, joined by image."""
    if not isinstance(query, exp.Select) or query.ctes or query.is_star or not query.args.get("from_"):
        return None
    joins = query.args.get("joins") or []
    sources = [query.args["from_"].this, *(join.this for join in joins)]
    if query.args.get("qualify") or query.args.get("laterals"):
        return None
    if not all(isinstance(source, exp.Table) and source.name.lower() in TABLES for source in sources):
        return None
    for join in joins:
        keys = {name.name.lower() for name in join.args.get("using") or []}
        if join.side or join.kind not in ("", "INNER") or "image_id" not in keys or keys - {"image_id", "class"}:
            return None
    return Reading(query, {source.alias_or_name.lower(): source.name.lower() for source in sources})


@dataclass(frozen=True)
class Reading:
    select: exp.Select
    tables: dict[str, str]
    """By alias."""

    @cached_property
    def conditions(self) -> list[exp.Expr]:
        return conjuncts(self.select.args.get("where"))

    @cached_property
    def scope(self) -> list[exp.Expr]:
        """The conditions that choose images."""
        return [node for node in self.conditions if self._is_about_images(node)]

    @cached_property
    def filters(self) -> list[exp.Expr]:
        """The conditions that choose among an image's objects or explanations, less those that only order a pair."""
        return [
            node
            for node in self.conditions
            if not self._is_about_images(node)
            and not (isinstance(node, exp.LT) and column(node.this) == column(node.expression) == "object")
        ]

    @cached_property
    def outputs(self) -> list[Output]:
        return [self._output(node) for node in self.select.expressions]

    @property
    def has_words(self) -> bool:
        """False if a measure or a condition can only be quoted as SQL, or a measure named by its alias."""
        if any("`" in phrase for phrase in [self.population(self.scope), *self.restrictions()]):
            return False
        pairs = zip(self.outputs, self.select.expressions, strict=True)
        return not any("`" in one.label or (one.kind != "key" and one.label == node.alias) for one, node in pairs)

    @cached_property
    def unit(self) -> str:
        """What `count(*)` counts within a group."""
        pinned = [node.this for node in self.conditions if len(equality(node)[1]) == 1]
        keys = [bare(node) for node in self.select.expressions]
        fixed = [(self._alias_of(node), column(node)) for node in pinned + keys if isinstance(node, exp.Column)]
        key_of = {"uses": "object", "explanations": "objects"}
        loose = [
            table for alias, table in self.tables.items() if table in key_of and (alias, key_of[table]) not in fixed
        ]
        return {(): "image", ("explanations",): "explanation", ("uses",): "object use"}.get(tuple(loose), "row")

    @property
    def subject(self) -> str:
        """The key columns as a singular noun."""
        keys = [output.label for output in self.outputs if output.kind == "key"]
        if len(keys) > 1 and set(keys) == {"object"}:
            return f"{len(keys)}-object combination"
        return keys[0] if len(keys) == 1 else f"({', '.join(keys)}) combination" if keys else ""

    def rows_query(self) -> exp.Select:
        """The rows that the query reads, before grouping and with nothing selected yet."""
        parts = self.select.copy().args
        return exp.Select(**{key: parts.get(key) for key in ("from_", "joins", "where")})

    def quantity(self, node: exp.Expr) -> str | None:
        return self._speaker(node).quantity(node)

    def say(self, conditions: list[exp.Expr]) -> str:
        return self._speaker(*conditions).all_of(conditions)

    def population(self, conditions: list[exp.Expr], count: int | None = None) -> str:
        """Such as "1,480 bedroom images that use bed"."""
        named = next((node for node in conditions if equality(node)[0] == "class"), None)
        words = [f"{count:,}"] if count is not None else [] if conditions else ["all"]
        words += [listed(equality(named)[1], "or")] if named else []
        words.append(plural("image", 2 if count is None else count))
        if rest := [node for node in conditions if node is not named]:
            words.append(f"that {self.say(rest)}")
        return " ".join(words)

    def restrictions(self) -> list[str]:
        """Filters and HAVING, each as a phrase that can follow a comma."""
        phrases = []
        for node in self.filters:
            inner = bare(node.this) if isinstance(node, exp.Not) else node
            name, values = equality(inner)
            if column(inner) == "necessary":
                phrases.append(f"counting objects only where {'' if inner is node else 'not '}necessary")
            elif isinstance(node, exp.NEQ) and column(node.this) == "object" and node.expression.is_string:
                phrases.append(f"leaving out {node.expression.name}")
            elif name == "object":
                phrases.append(f"{'counting only' if inner is node else 'leaving out'} {listed(values)}")
            elif "explanations" in self.tables.values():
                phrases.append(f"counting only explanations that {self.say([node])}")
            else:
                phrases.append(f"counting only rows where {quoted(node)}")
        for node in conjuncts(self.select.args.get("having")):
            if type(node) in COMPARISONS and node.expression.is_number:
                label = self._output(self.resolve(node.this)).label
                phrases.append(f"where the {label} is {COMPARISONS[type(node)]} {node.expression.sql()}")
            else:
                phrases.append(f"where {quoted(node)}")
        return phrases

    def ranking(self) -> str:
        """Such as "highest first", when the rows are ordered by a measure."""
        if not (order := self.select.args.get("order")):
            return ""
        first = self._output(self.resolve(order.expressions[0].this))
        if first.kind == "key" or not isinstance(first.node, exp.Func | exp.Column | exp.Binary):
            return ""
        measures = [output.label for output in self.outputs if output.kind != "key"]
        which = "" if measures == [first.label] else f" {first.label}"
        return f"{'highest' if order.expressions[0].args.get('desc') else 'lowest'}{which} first"

    def resolve(self, node: exp.Expr) -> exp.Expr:
        """The selected expression that a position or an alias stands for."""
        selected = self.select.expressions
        if node.is_int and 0 < int(node.name) <= len(selected):
            return selected[int(node.name) - 1]
        return next((item for item in selected if column(node) and item.alias.lower() == column(node)), node)

    def _alias_of(self, node: exp.Column) -> str:
        homes = {"object": ["uses"], "size": ["explanations"], "objects": ["images", "explanations"]}
        home = homes.get(column(node), ["images", "uses"])
        return node.table.lower() or next((alias for alias, table in self.tables.items() if table in home), "")

    def _is_about_images(self, node: exp.Expr) -> bool:
        return all(
            column(used) in _SHARED or self.tables.get(self._alias_of(used)) == "images" for used in own_columns(node)
        )

    def _speaker(self, *nodes: exp.Expr) -> Speaker:
        lists = [used for node in nodes for used in own_columns(node) if column(used) == "objects"]
        return Speaker(self.tables.get(self._alias_of(lists[0]), "images") if lists else "images")

    def _output(self, selected: exp.Expr) -> Output:
        node = bare(selected)
        while isinstance(node, exp.Round) or (isinstance(node, exp.Nullif) and node.expression.name == "0"):
            node = bare(node.this)
        speaker, units = self._speaker(node), plural(self.unit)
        if column(node) in NOUNS:
            return Output("key", NOUNS[column(node)], node)
        if column(node) in ("objects", "necessary"):
            return Output("key", "explanation" if speaker.table == "explanations" else f"{column(node)} value", node)
        if arguments := call(node, "pct"):
            return Output("share", f"percentage that {self.say(arguments)}", node, arguments[0])
        if _counts_rows(node):
            return Output("count", f"number of {units}", node)
        if isinstance(node, exp.GT) and _counts_rows(bare(node.this)) and node.expression.name == "0":
            return Output("exists", f"existence of any {self.unit}", node)
        if isinstance(node, exp.CountIf):
            return Output("other", f"number that {self.say([node.this])}", node)
        if isinstance(node, exp.Count) and isinstance(node.this, exp.Distinct) and len(node.this.expressions) == 1:
            counted = self._output(node.this.expressions[0])
            if counted.kind == "key":
                return Output("other", f"number of distinct {plural(counted.label)}", node)
        if type(node) in STATISTICS and (quantity := speaker.quantity(node.this)):
            return Output("statistic", f"{STATISTICS[type(node)]} {quantity}", node, node.this)
        if isinstance(node, exp.Div) and node.find(exp.AggFunc, exp.Select):
            return self._quotient(node)
        if not node.find(exp.AggFunc, exp.Window, exp.Select) and not any(call(part, "pct") for part in node.walk()):
            is_key = self.select.args.get("group") or self.select.args.get("distinct")
            label = speaker.quantity(node) or selected.alias or quoted(node)
            if isinstance(node, exp.Predicate | exp.Connector | exp.Not) or call(node, "has"):
                label = f"whether they {self.say([node])}"
            return Output("key" if is_key else "other", label, node)
        return Output("other", selected.alias if len(selected.alias) > 2 else quoted(node), node)

    def _quotient(self, node: exp.Div) -> Output:
        top, bottom = bare(node.left), bare(node.right)
        whole = read(bottom.unnest()) if isinstance(bottom, exp.Subquery) else None
        is_percent = isinstance(top, exp.Mul) and top.left.name in ("100", "100.0") and _counts_rows(top.right)
        if (
            is_percent
            and whole
            and self.unit == "image"
            and [output.label for output in whole.outputs] == ["number of images"]
        ):
            same = whole.conditions == self.scope
            return Output(
                "percent", f"percentage of {'these images' if same else whole.population(whole.conditions)}", node
            )
        return Output("other", f"ratio of the {self._output(top).label} to the {self._output(bottom).label}", node)


def own_columns(node: exp.Expr) -> list[exp.Column]:
    """Those outside subqueries."""
    return [used for used in node.walk(prune=lambda part: isinstance(part, exp.Query)) if isinstance(used, exp.Column)]


def _counts_rows(node: exp.Expr) -> bool:
    return isinstance(node, exp.Count) and (node.this is None or isinstance(node.this, exp.Star))
