"""Puts SQL expressions into words. What has no wording is quoted as SQL, so nothing is dropped or guessed."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from sqlglot import exp

COMPARISONS: dict[type, str] = {
    exp.GT: "above",
    exp.GTE: "at least",
    exp.LT: "below",
    exp.LTE: "at most",
    exp.EQ: "exactly",
    exp.NEQ: "other than",
}
STATISTICS: dict[type, str] = {
    exp.Avg: "mean",
    exp.Median: "median",
    exp.Min: "lowest",
    exp.Max: "highest",
    exp.Stddev: "standard deviation of",
    exp.StddevSamp: "standard deviation of",
}
NOUNS = {"class": "class", "true_class": "true class", "object": "object", "image_id": "image"}


def shown(value: Any) -> str:
    """A cell as a sentence or chart shows it. Rows themselves are never rounded."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return " + ".join(map(shown, value)) or "the empty set"
    if isinstance(value, int):
        return f"{value:,}"
    if isinstance(value, float | Decimal):
        return f"{value:,.0f}" if abs(float(value)) >= 1000 else f"{float(value):.4g}"
    return "undefined" if value is None else str(value)


def percent(value: float) -> str:
    """Only none and all read as 0% and 100%."""
    if 0 < value < 0.05 or 99.95 <= value < 100:
        return "under 0.1%" if value < 1 else "over 99.9%"
    return f"{value:.1f}".removesuffix(".0") + "%"


def plural(noun: str, count: int = 2) -> str:
    return noun if count == 1 else noun + ("es" if noun.endswith("s") else "s")


def listed(items: Iterable[str], last: str = "and") -> str:
    *others, final = items
    return f"{', '.join(others)} {last} {final}" if others else final


def bare(node: exp.Expr) -> exp.Expr:
    while isinstance(node, exp.Paren | exp.Alias):
        node = node.this
    return node


def conjuncts(node: exp.Expr | None) -> list[exp.Expr]:
    if node is None:
        return []
    node = bare(node.this if isinstance(node, exp.Where | exp.Having) else node)
    return conjuncts(node.left) + conjuncts(node.right) if isinstance(node, exp.And) else [node]


def column(node: exp.Expr | None) -> str:
    """The column's name, or nothing for any other expression."""
    return node.name.lower() if isinstance(node, exp.Column) else ""


def call(node: exp.Expr, *names: str) -> list[exp.Expr]:
    """The arguments, if this calls one of the functions that sqlglot has no class for."""
    return node.expressions if isinstance(node, exp.Anonymous) and node.name.lower() in names else []


def constants(node: exp.Expr) -> list[str]:
    """The values of a literal or of a list of literals; otherwise nothing."""
    items = node.expressions if isinstance(node, exp.Array | exp.In) else [node]
    return [item.name for item in items] if all(isinstance(item, exp.Literal) for item in items) else []


def membership(node: exp.Expr) -> tuple[str, list[str], str] | None:
    """For a test of a list column: the column, the names, and whether it must hold all ("and") or any ("or")."""
    arguments = call(node, "has", "list_has", "list_has_all", "list_has_any")
    if isinstance(node, exp.ArrayContains | exp.ArrayContainsAll | exp.ArrayOverlaps):
        arguments = [node.this, node.expression]
    if len(arguments) != 2 or column(arguments[0]) not in ("objects", "necessary") or not constants(arguments[1]):
        return None
    is_any = isinstance(node, exp.ArrayOverlaps) or call(node, "list_has_any")
    return column(arguments[0]), constants(arguments[1]), "or" if is_any else "and"


def equality(node: exp.Expr) -> tuple[str, list[str]]:
    """For `column = 'a'` and `column IN ('a', 'b')`: the column and the values. Otherwise ("", [])."""
    values = (
        constants(node.expression) if isinstance(node, exp.EQ) else constants(node) if isinstance(node, exp.In) else []
    )
    return (column(node.this), values) if values and column(node.this) else ("", [])


def quoted(node: exp.Expr) -> str:
    return f"`{node.sql('duckdb')}`"


@dataclass(frozen=True)
class Speaker:
    """Words for the rows of one table: `objects` is an image's union in `images`, and one MSX in `explanations`."""

    table: str

    def quantity(self, node: exp.Expr) -> str | None:
        node = bare(node)
        if isinstance(node, exp.Length | exp.ArraySize):
            sizes = {"objects": "size" if self.table == "explanations" else "object count"}
            return (sizes | {"necessary": "number of necessary objects"}).get(column(node.this))
        return column(node) if column(node) in ("confidence", "size") else None

    def predicate(self, node: exp.Expr, negated: bool = False) -> str:
        """Follows a plural subject: "use bed and are not classified as kitchen"."""
        node = bare(node)
        if isinstance(node, exp.Not):
            return self.predicate(node.this, not negated)
        if isinstance(node, exp.And | exp.Or):
            parts = [self._part(part, negated) for part in node.flatten()]
            return _joined(parts, "and" if isinstance(node, exp.And) != negated else "or")
        verb, rest = self._verb_phrase(node) or ("meet", quoted(node))
        if not negated:
            return f"{verb} {rest}"
        return f"are not {rest}" if verb == "are" else f"do not {verb} {rest}"

    def all_of(self, conditions: list[exp.Expr]) -> str:
        return self.predicate(conditions[0]) if len(conditions) == 1 else _joined([*map(self._part, conditions)], "and")

    def _part(self, node: exp.Expr, negated: bool = False) -> str:
        words = self.predicate(node, negated)
        inner = bare(node.this) if isinstance(node, exp.Not) else bare(node)
        return f"({words})" if isinstance(inner, exp.And | exp.Or) else words

    def _verb_phrase(self, node: exp.Expr) -> tuple[str, str] | None:
        if found := membership(node):
            source, names, joint = found
            verb = "need" if source == "necessary" else "hold" if self.table == "explanations" else "use"
            return verb, (f"{'all' if joint == 'and' else 'any'} of " if names[1:] else "") + listed(names, joint)
        name, values = equality(node)
        if name in NOUNS:
            verb, lead = {
                "class": ("are", "classified as "),
                "true_class": ("are", "truly "),
                "object": ("use", ""),
            }.get(name, ("have", "the id "))
            return verb, lead + listed(values, "or")
        if column(node) == "necessary":
            return "need", "the object"
        if isinstance(node, exp.In) and column(node.this) == "image_id" and node.args.get("query"):
            return self._semi_join(node.args["query"].unnest())
        if isinstance(node, exp.Between) and (quantity := self.quantity(node.this)):
            return "have", f"{_article(quantity)} from {node.args['low'].sql()} to {node.args['high'].sql()}"
        return self._comparison(node) if type(node) in COMPARISONS else None

    def _comparison(self, node: exp.Expr) -> tuple[str, str] | None:
        left, right = bare(node.this), bare(node.expression)
        if {column(left), column(right)} == {"class", "true_class"} and isinstance(node, exp.EQ | exp.NEQ):
            return "are", "classified correctly" if isinstance(node, exp.EQ) else "misclassified"
        if (quantity := self.quantity(left)) and right.is_number:
            relation = COMPARISONS[type(node)]
            lead = "of " if relation.startswith(("at ", "exactly")) else ""
            return "have", f"{_article(quantity)} {lead}{relation} {right.sql()}"
        if isinstance(node, exp.NEQ) and right.is_string and column(left) in ("class", "true_class", "object"):
            verb, lead = {"class": ("are", "classified as"), "true_class": ("are", "truly"), "object": ("use", "")}[
                column(left)
            ]
            return verb, f"{lead} something other than {right.name}".strip()
        if isinstance(node, exp.NEQ) and membership(left) and membership(right):
            return "meet", f"exactly one of ({self.predicate(left)}; {self.predicate(right)})"
        if isinstance(node, exp.EQ) and column(left) == "objects" and isinstance(right, exp.Array) and constants(right):
            return "are" if self.table == "explanations" else "use", "exactly " + " + ".join(constants(right))
        return None

    def _semi_join(self, inner: exp.Expr) -> tuple[str, str] | None:
        if not isinstance(inner, exp.Select) or {key for key, value in inner.args.items() if value} != {
            "expressions",
            "from_",
            "where",
        }:
            return None
        if inner.args["from_"].this.name.lower() != "explanations" or column(inner.expressions[0]) != "image_id":
            return None
        return "have", f"explanations that {Speaker('explanations').all_of(conjuncts(inner.args['where']))}"


def _joined(parts: list[str], joint: str) -> str:
    """Says a shared verb once: "use bed and lamp"."""
    for verb in "use ", "need ", "hold ":
        if all(part.startswith(verb) and part.count(" ") == 1 for part in parts):
            return verb + listed([part.removeprefix(verb) for part in parts], joint)
    return f" {joint} ".join(parts)


def _article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
