"""The short language that the parser writes: `percent A | X not Y` is the share of A's images with X and no Y.

`grammar` says what can be written, `read` turns a program into a `Query`, and `write` gives its one spelling.
"""

import json
from collections import deque
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

FIELDS = ("confidence", "objects", "size", "explanations", "needs")
STATISTICS = ("mean", "median", "min", "max", "std", "stats", "spread")
OPERATORS = (">", ">=", "<", "<=", "=")
LITERALS = {"zero": 0, "one": 1, "two": 2, "three": 3, "half": 0.5, "full": 1.0}
ORDINALS = ("second", "third", "fourth", "fifth")
AVERAGES = ("average", "overall")
"""In place of a number: the mean of an image's own class, or of the groups that are listed; and that of all images."""
REASONS = ("name", "topic", "data", "form", "vague", "write")
_KINDS = ("class", "true", "has", "wrong", "right", "empty", "compare")

_GRAMMAR = """
start: program "\\n"
program: " count" of_explanations? clause* split? by?
    | " count" " of" (" objects" | " needed") clause* having? by?
    | " count" " of" " classes" clause* having?
    | " count" " of" " distinct" clause* by?
    | (" count" " of")? (" missing" | " only" | " shared") clause+
    | " percent" of_explanations? clause* " |" clause+ split? by?
    | " any" of_explanations? clause+
    | " every" clause* " |" clause+
    | statistic field clause* split? by?
    | (" objects" | " needed") clause* (" except" object+)? " by"? having? order
    | (" sets" number | " wide" | " explanations") clause* having? order
    | " confusion" clause* order
    | " list" field clause* order
    | " classes" clause* having?
    | " ratio" clause+ (" |" clause+)?
    | (" compare" | " rank") clause+
    | " contrast" clause+ order
    | " refuse" reason
of_explanations: " of" " explanations"
split: " split" clause
by: " by" having? order
having: (" having" operator (number | average | name)){1,2}
order: (" top" | " bottom") (number | ordinal)? | " all"
clause: " not"? term ((" or" term)* | " either" term)
term: " wrong" | " right" | " empty" | " need" " any" | field operator (number | average)
"""


@dataclass(frozen=True)
class Term:
    """A class, objects in some relation to an image (`has`, `need`, `spare`, `alone`, `same`), or a comparison."""

    kind: str
    values: tuple[str, ...] = ()


@dataclass(frozen=True)
class Clause:
    terms: tuple[Term, ...]
    negated: bool = False
    exclusive: bool = False

    def single(self, *kinds: str) -> str | None:
        """The name, when the clause is nothing but one name of these kinds."""
        first = self.terms[0]
        plain = not self.negated and len(self.terms) == 1 and first.kind in kinds and len(first.values) == 1
        return first.values[0] if plain else None


@dataclass
class Query:
    head: str
    unit: str = "images"
    argument: str = ""
    """The measured field, the size of a set, or the reason for a refusal."""
    scope: list[Clause] = field(default_factory=list)
    event: list[Clause] = field(default_factory=list)
    """What a percentage counts. Its denominator is `scope`."""
    excluded: list[str] = field(default_factory=list)
    """Objects that are left out of a ranking."""
    split: Clause | None = None
    by_class: bool = False
    having: list[tuple[str, str]] = field(default_factory=list)
    """Operators and their bounds."""
    order: str = ""
    limit: str = ""

    @property
    def terms(self) -> list[Term]:
        clauses = [*self.scope, *self.event, *([self.split] if self.split else [])]
        return [term for clause in clauses for term in clause.terms]


@dataclass(frozen=True)
class Symbols:
    """The words that stand for this question's names and numbers."""

    classes: Collection[str]
    objects: Collection[str]
    numbers: Collection[str]

    def spell_class(self, word: str) -> str:
        return f"in {word}" if word in self.objects else word


class ProgramError(ValueError):
    """Not a program, or one that means nothing."""


def grammar(symbols: Symbols) -> str:
    """The language in llguidance's Lark, with only this question's names and numbers."""

    def rule(name: str, choices: Iterable[str]) -> str:
        return f"{name}: {' | '.join(json.dumps(' ' + choice) for choice in choices)}\n"

    terms, rules = "", ""
    if symbols.classes:
        terms += '    | class | " true" class\n'
        rules += rule("class", map(symbols.spell_class, symbols.classes))
    if symbols.objects:
        terms += '    | (" need" | " spare" | " alone" | " same")? object (" +" object)*\n'
        rules += rule("object", symbols.objects)
    rules += rule("number", [*symbols.numbers, *LITERALS]) + rule("field", FIELDS) + rule("operator", OPERATORS)
    rules += rule("average", AVERAGES) + rule("name", [*symbols.classes, *symbols.objects] or AVERAGES)
    rules += rule("statistic", STATISTICS) + rule("reason", REASONS) + rule("ordinal", ORDINALS)
    return (_GRAMMAR if symbols.objects else _GRAMMAR.replace(' (" except" object+)?', "")) + terms + rules


class _Reader:
    def __init__(self, text: str, symbols: Symbols) -> None:
        self.words, self.symbols = deque(text.split()), symbols
        self.numbers = [*symbols.numbers, *LITERALS]

    def accept(self, *choices: str) -> str:
        return self.words.popleft() if self.words and self.words[0] in choices else ""

    def expect(self, *choices: str) -> str:
        if not (word := self.accept(*choices)):
            raise ProgramError(f"unexpected {self.words[0] if self.words else 'end'}")
        return word

    def clause(self) -> Clause:
        negated = bool(self.accept("not"))
        terms = [self.term()]
        if self.accept("either"):
            return Clause((*terms, self.term()), negated, exclusive=True)
        while self.accept("or"):
            terms.append(self.term())
        return Clause(tuple(terms), negated)

    def term(self) -> Term:
        if kind := self.accept("wrong", "right", "empty"):
            return Term(kind)
        if name := self.accept(*FIELDS):
            return Term("compare", (name, self.expect(*OPERATORS), self.expect(*self.numbers, *AVERAGES)))
        true = self.accept("true")
        if self.accept("in") or true:
            return Term(true or "class", (self.expect(*self.symbols.classes),))
        if name := self.accept(*(word for word in self.symbols.classes if word not in self.symbols.objects)):
            return Term("class", (name,))
        kind = self.accept("need", "spare", "alone", "same") or "has"
        if kind == "need" and self.accept("any"):
            return Term("need")
        names = [self.expect(*self.symbols.objects)]
        while self.accept("+"):
            names.append(self.expect(*self.symbols.objects))
        return Term(kind, tuple(names))


def read(text: str, symbols: Symbols) -> Query:
    """Accepts the parts after the head in any order, which lets the wording grammar compose them freely."""
    reader = _Reader(text, symbols)
    heads = "count percent any every objects needed sets explanations confusion wide list classes missing only shared"
    query = Query(reader.expect(*heads.split(), "ratio", "compare", "rank", "contrast", "refuse", *STATISTICS))
    if reader.accept("of"):
        query.unit = reader.expect(
            "explanations", "objects", "needed", "classes", "distinct", "missing", "only", "shared"
        )
    arguments = {"refuse": REASONS, "sets": reader.numbers, "list": FIELDS} | dict.fromkeys(STATISTICS, FIELDS)
    if query.head in arguments:
        query.argument = reader.expect(*arguments[query.head])
    clauses = query.scope
    while reader.words:
        if reader.accept("|"):
            clauses = query.event
        elif reader.accept("except"):
            query.excluded.append(reader.expect(*symbols.objects))
            while name := reader.accept(*symbols.objects):
                query.excluded.append(name)
        elif reader.accept("split"):
            query.split = reader.clause()
        elif reader.accept("by"):
            query.by_class = True
        elif reader.accept("having"):
            operator, _ = reader.expect(*OPERATORS), reader.accept("in")
            query.having.append(
                (operator, reader.expect(*reader.numbers, *AVERAGES, *symbols.classes, *symbols.objects))
            )
        elif order := reader.accept("top", "bottom", "all"):
            query.order, query.limit = order, reader.accept(*reader.numbers, *ORDINALS)
        else:
            clauses.append(reader.clause())
    return query


def write(query: Query, symbols: Symbols) -> str:
    def term(one: Term) -> str:
        if one.kind in ("class", "true"):
            return ("true " if one.kind == "true" else "") + symbols.spell_class(one.values[0])
        if one.kind == "compare":
            return " ".join(one.values)
        values = " + ".join(one.values) or ("any" if one.kind == "need" else "")
        return values if one.kind == "has" else f"{one.kind} {values}"

    def clause(one: Clause) -> str:
        return ("not " if one.negated else "") + (" either " if one.exclusive else " or ").join(map(term, one.terms))

    def place(one: Clause) -> int:
        return _KINDS.index(one.terms[0].kind if one.terms[0].kind in _KINDS else "has")

    parts = [query.head, "" if query.unit == "images" else f"of {query.unit}", query.argument]
    parts += map(clause, sorted(query.scope, key=place))
    parts += ["|", *map(clause, sorted(query.event, key=place))] if query.event else []
    parts += ["except", *query.excluded] if query.excluded else []
    parts += ["split", clause(query.split)] if query.split else []
    parts += ["by" if query.by_class else "", *(f"having {operator} {bound}" for operator, bound in query.having)]
    return " ".join(" ".join([*parts, query.order, query.limit]).split())
