"""A program's clauses as SQL conditions and as English, with its letters put back into names and numbers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from glare_ray.escaping import sql_string
from glare_ray.nl2sql.grounded.linking import Linked
from glare_ray.nl2sql.grounded.numerals import Number
from glare_ray.nl2sql.grounded.program import AVERAGES, LITERALS, Clause, ProgramError, Term

OPERATOR_WORDS = {">": "over", ">=": "at least", "<": "under", "<=": "at most", "=": "exactly"}
_COUNTED = "images JOIN (SELECT image_id,count(*) found FROM explanations GROUP BY 1) USING(image_id)"
MEASURED = {
    "confidence": ("confidence", "images", "confidence"),
    "objects": ("len(objects)", "images", "number of objects"),
    "size": ("size", "explanations", "size"),
    "explanations": ("found", _COUNTED, "number of explanations"),
    "needs": ("len(necessary)", "images", "number of necessary objects"),
}
"""Each field's column, the rows that have it, and its name."""


def spoken(name: str) -> str:
    return name.replace("_", " ")


def _against_average(field: str, operator: str, average: str) -> str:
    if field == "size":
        raise ProgramError("images have several explanation sizes")
    column, source, _ = MEASURED[field]
    mean = f"avg({column}) OVER ({'PARTITION BY class' if average == 'average' else ''})"
    return f"image_id IN (SELECT image_id FROM {source} QUALIFY {column}{operator}{mean})"


@dataclass(frozen=True)
class Conditions:
    linked: Linked

    def number(self, letter: str, scale: str) -> str:
        """A number as a `confidence` from 0 to 1, a `percent` from 0 to 100, a `whole` number, or a `plain` one."""
        number = self.linked.numbers.get(letter) or Number(LITERALS[letter], isinstance(LITERALS[letter], float))
        value, percentage = number.value, number.share and not number.decimal
        if scale == "confidence":
            value = value / 100 if value > 1 and not percentage else value
        elif scale == "percent":
            value = value * 100 if percentage or (number.share and value <= 1) else value
        elif percentage or (scale == "whole" and value % 1):
            raise ProgramError("a share stands where a count is needed")
        return f"{round(value, 10):.15g}"

    def is_share(self, letter: str) -> bool:
        return self.linked.numbers[letter].share if letter in self.linked.numbers else letter in ("half", "full")

    def names(self, term: Term) -> list[str]:
        table = self.linked.classes if term.kind in ("class", "true") else self.linked.objects
        return [table[letter] for letter in term.values]

    def classes(self, clauses: Iterable[Clause]) -> list[str]:
        """The predicted classes that stand alone. Several of them are compared, not intersected."""
        return list(dict.fromkeys(self.linked.classes[x] for clause in clauses if (x := clause.single("class"))))

    def all(self, clauses: Sequence[Clause], table: str = "images", prefix: str = "") -> str:
        """`prefix` qualifies the columns that `images` and `uses` both have."""
        parts = [self.clause(clause, table, prefix) for clause in clauses if not clause.single("class")]
        if names := [sql_string(name) for name in self.classes(clauses)]:
            parts.insert(0, f"class={names[0]}" if len(names) == 1 else f"class IN ({','.join(names)})")
        return " AND ".join(dict.fromkeys(parts))

    def clause(self, clause: Clause, table: str = "images", prefix: str = "") -> str:
        terms = [self._term(term, table, prefix) for term in clause.terms]
        text = "!=".join(f"({term})" for term in terms) if clause.exclusive else " OR ".join(terms)
        text = f"({text})" if len(terms) > 1 or (clause.negated and " AND " in text) else text
        return f"NOT {text}" if clause.negated else text

    def _term(self, term: Term, table: str, prefix: str) -> str:
        kind = term.kind
        if kind in ("class", "true"):
            return f"{'class' if kind == 'class' else prefix + 'true_class'}={sql_string(self.names(term)[0])}"
        if kind in ("wrong", "right"):
            return f"class{'!=' if kind == 'wrong' else '='}{prefix}true_class"
        field = term.values[0] if kind == "compare" else ""
        if field and term.values[2] in AVERAGES:
            return _against_average(*term.values)
        bound = term.values[1] + self._bound(term) if field else ""
        if field == "confidence":
            return f"{prefix}confidence{bound}"
        if field == "needs":
            test = f"len({prefix}necessary){bound}"
            return test if table == "images" else f"image_id IN (SELECT image_id FROM images WHERE {test})"
        if field == "explanations":
            return f"image_id IN (SELECT image_id FROM explanations GROUP BY 1 HAVING count(*){bound})"
        if table == "images" and (kind in ("alone", "same", "empty") or field == "size"):
            return f"image_id IN (SELECT image_id FROM explanations WHERE {self._term(term, 'explanations', '')})"
        if table == "explanations" and kind in ("need", "spare"):
            return f"image_id IN (SELECT image_id FROM images WHERE {self._term(term, 'images', '')})"
        if field or kind == "empty":
            return ("len(objects)" if table == "images" else "size") + (bound or "=0")
        names = [sql_string(name) for name in self.names(term)]
        present = [f"has(objects,{name})" for name in names]
        needed = [f"has({prefix}necessary,{name})" for name in names]
        parts = {
            "need": needed or [f"len({prefix}necessary)>0"],
            "spare": present + [f"NOT {test}" for test in needed],
            "alone": [f"size={len(names)}", *present],
        }
        return " AND ".join(parts.get(kind, present))

    def _bound(self, term: Term) -> str:
        return self.number(term.values[2], "confidence" if term.values[0] == "confidence" else "plain")

    def say(self, clauses: Sequence[Clause], unit: str = "images") -> str:
        """Such as "bedroom images with bed and without lamp"."""
        classes = " versus ".join(map(spoken, self.classes(clauses))) or "all"
        return f"{classes} {unit} {self.say_each([x for x in clauses if not x.single('class')])}".strip()

    def say_each(self, clauses: Sequence[Clause]) -> str:
        return " and ".join(dict.fromkeys(map(self._say_clause, clauses)))

    def _say_clause(self, clause: Clause) -> str:
        text = " or ".join(map(self._say_term, clause.terms)) + (" but not both" if clause.exclusive else "")
        if clause.negated and len(clause.terms) == 1 and text.startswith("with "):
            return "without" + text.removeprefix("with")
        return f"not {text}" if clause.negated else text

    def _say_term(self, term: Term) -> str:
        if term.kind == "compare" and term.values[2] in AVERAGES:
            whose = "their own class" if term.values[2] == "average" else "all images"
            return f"with a {MEASURED[term.values[0]][2]} {OPERATOR_WORDS[term.values[1]]} the mean of {whose}"
        if term.kind == "compare":
            bound = f"{OPERATOR_WORDS[term.values[1]]} {self._bound(term)}"
            forms = {"confidence": f"with confidence {bound}", "size": f"with an explanation size of {bound}"}
            return forms.get(term.values[0], f"with {bound} {term.values[0].replace('needs', 'necessary objects')}")
        names = " and ".join(map(spoken, self.names(term)))
        return {
            "class": f"predicted as {names}",
            "true": f"whose true class is {names}",
            "wrong": "misclassified",
            "right": "classified correctly",
            "empty": "with an empty explanation",
            "has": f"with {'both ' if len(term.values) > 1 else ''}{names}",
            "need": f"with {names or 'some object'} necessary",
            "spare": f"with {names} used but not necessary",
            "alone": f"with just {names} as an explanation",
            "same": f"with {names} in one explanation",
        }[term.kind]
