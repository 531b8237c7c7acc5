"""Training questions with their programs: from `wording.yaml`, `examples.txt`, the 24 published types, and noise."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import cycle
from random import Random

from glare_ray.nl2sql.grounded.linking import Linked, Linker, plural
from glare_ray.nl2sql.grounded.numerals import read_number
from glare_ray.nl2sql.grounded.phrases import CHOICE, options, resource, rules, words
from glare_ray.nl2sql.grounded.program import Clause, read, write
from glare_ray.nl2sql.grounded.spelling import adjacent
from glare_ray.nl2sql.questions.templates import draw_names, question_types, split_of
from glare_ray.nl2sql.vocabulary import Vocabulary

PUBLISHED = {
    "percent_simple": "percent {c} | {a}",
    "percent_and": "percent {c} | {a} {b}",
    "percent_or": "percent {c} | {a} or {b}",
    "percent_exclude": "percent {c} | {a} not {b}",
    "percent_prob": "percent {c} confidence {over} {p} | {a}",
    "topk_objects": "objects {c} top {k}",
    "least_common": "objects {c} bottom {k}",
    "topclass": "percent | {a} by top {k}",
    "cooccur": "objects {c} {a} top {k}",
    "conditional_cooccur": "percent {c} {a} | {b}",
    "combos": "sets {size} {c} top {k}",
    "cross_class_comparison": "percent {c} {d} | {a}",
    "set_difference": "only {c} {d}",
    "set_intersection": "shared {c} {d}",
    "objects_per_image_stats": "{statistic} objects {c}",
    "threshold_query": "objects {c} having {over} {t} all",
    "count_distinct_objects": "count of objects {c}",
    "existence_check": "any {c} {a}",
    "absence_count": "count {c} not {a}",
    "class_count": "count {c}",
    "images_with_exact_count": "count {c} objects = {n}",
    "all_objects": "objects {c} all",
    "all_classes": "classes",
    "object_ratio": "ratio {c} {a} {b}",
}
"""The program of each type in `questions/types.yaml`."""
_REFERENCE = re.compile(r"\{([a-z_]+)\d?\}")
_WEIGHT = re.compile(r"\d[\d.]* ")
_SMALL = frozenset(
    ["of", "in", "is", "do", "for", "what", "that", "images", "have", "which", "show", ",", "to", "there"]
)
_BOTH = "meadow"  # A class that is also an object, whether or not the vocabulary has one.
_REPEATS = 3


@dataclass(frozen=True)
class Sample:
    """In `program`, a name is `c:NAME` or `o:NAME` and a number is `n:DIGITS`, until `encode` gives them letters."""

    text: str
    program: str
    type: str = ""
    sql: str = ""


@cache
def _rules(name: str) -> tuple[list[tuple[str, str]], list[float]]:
    lines, weights = [], []
    for line in rules()[name]:
        weight = _WEIGHT.match(line)
        wording, _, program = line[weight.end() if weight else 0 :].partition("=>")
        lines.append((wording, program))
        weights.append(float(weight[0]) if weight else 1.0)
    return lines, weights


def _slot(kind: str, name: str) -> str:
    return f"{kind}:{'_'.join(name.split())}"


@dataclass
class _Derivation:
    vocabulary: Vocabulary
    rng: Random
    unknown: int = -1
    """Which name, counting from 0, is one that the database lacks."""
    taken: list[str] = field(default_factory=list)
    front: str = ""

    def expand(self, name: str) -> tuple[str, str]:
        if name in ("class", "object"):
            return self._name(name)
        if name in ("number", "share"):
            digits = str(self.rng.randrange(2, 100))
            said = digits if name == "number" else f"{digits}%"
            return said, f"n:{said}"
        if name == "at" and self.rng.random() < 0.25:
            self.front, program = self.expand("lead")
            return "", program
        [line] = self.rng.choices(*_rules(name))
        return self.fill(*line)

    def fill(self, wording: str, program: str) -> tuple[str, str]:
        while choice := CHOICE.search(wording):
            picked = "" if choice[2] is not None and self.rng.random() < 0.3 else self.rng.choice(options(choice))
            wording = wording[: choice.start()] + picked + wording[choice.end() :]
        parts = {reference[0]: self.expand(reference[1]) for reference in _REFERENCE.finditer(wording)}
        rest = " ".join(part[1] for reference, part in parts.items() if reference not in program)
        scope, bar, event = _REFERENCE.sub(lambda found: parts.get(found[0], ("", ""))[1], program).partition("|")
        return _REFERENCE.sub(lambda found: parts[found[0]][0], wording), f"{scope} {rest} {bar} {event}"

    def _name(self, kind: str) -> tuple[str, str]:
        names = self.vocabulary.classes if kind == "class" else self.vocabulary.objects
        name = _BOTH if self.rng.random() < 0.02 else self.rng.choice(names)
        if len(self.taken) == self.unknown:
            strangers = resource("unknown")["classes" if kind == "class" else "objects"].split(", ")
            miscast = kind == "class" and self.rng.random() < 0.1
            name = self.rng.choice(self.vocabulary.objects if miscast else strangers)
            self.unknown = -1 if name in names else self.unknown
        self.taken.append(name)
        return plural(name) if self.rng.random() < 0.3 else name, _slot(kind[0], name)


def composed(
    vocabulary: Vocabulary, rng: Random, line: tuple[str, str] = ("{question}", "{question}")
) -> Sample | None:
    """One derivation from a line, by default from the whole grammar. None when it happened to draw a name twice."""
    derivation = _Derivation(vocabulary, rng, rng.choice([0, 0, 1, 1, 2]) if rng.random() < 0.09 else -1)
    text, program = derivation.fill(*line)
    if program.split()[0] == "refuse":
        program = " ".join(program.split()[:2])
    elif 0 <= derivation.unknown < len(derivation.taken):
        program = "refuse name"
    distinct = len(set(derivation.taken)) == len(derivation.taken)
    return Sample(f"{derivation.front} {text}", program) if distinct else None


def published(vocabulary: Vocabulary, rng: Random) -> Sample:
    """A question of one of the 24 types, in one of the wordings that the `paper` recipe trains on."""
    kinds = [question_types()[name] for name in PUBLISHED]
    [kind] = rng.choices(kinds, [entry.count**0.5 for entry in kinds])
    names, phrasing = draw_names(vocabulary, rng), rng.choice(kind.phrasings)
    numbers = {"k": str(rng.randrange(4, 20)), "n": rng.choice("12345"), "p": "0.8", "t": "30"}
    question = kind.fill(names | numbers, rng, phrasing)
    values = {slot: _slot("c" if slot in "cd" else "o", name) for slot, name in names.items()}
    values |= {slot: f"n:{digits}" for slot, digits in (numbers | {"t": "30%"}).items()}
    values["k"] = values["k"] if "{k}" in phrasing else ""
    values["over"] = "".join(re.findall(r"(?<=\w)([<>]=?)\d", question.sql))
    values["statistic"] = question.sql.split()[1].partition("(")[0].replace("avg", "mean")
    values["size"] = "n:3" if "c.object" in question.sql else "n:2"
    return Sample(question.text, PUBLISHED[kind.name].format(**values), kind.name, question.sql)


def encode(program: str, linked: Linked) -> str | None:
    """The program in this question's letters; None when linking lost one of its names or numbers."""
    letters = {_slot("c", name): linked.symbols.spell_class(letter) for letter, name in linked.classes.items()}
    letters |= {_slot("o", name): letter for letter, name in linked.objects.items()}
    numbers = {number: letter for letter, number in linked.numbers.items()}
    if len(numbers) < len(linked.numbers):
        return None
    spelled = []
    for word in program.split():
        if word.startswith("n:") and (found := read_number(words(word[2:]), 0)):
            letter = numbers.get(found[0]) or {"n:1": "one", "n:2": "two", "n:3": "three"}.get(word)
        else:
            letter = letters.get(word) if word.startswith(("c:", "o:")) else word
        if letter is None:
            return None
        spelled.append(letter)

    def position(clause: Clause) -> int:
        first = clause.terms[0]
        named = first.kind not in ("class", "true") and first.values and first.values[0] in linked.tokens
        return linked.tokens.index(first.values[0]) if named and first.kind != "compare" else 0

    query = read(" ".join(spelled), linked.symbols)
    query.scope.sort(key=position)
    query.event.sort(key=position)
    return write(query, linked.symbols)


def _mistype(word: str, rng: Random) -> str:
    at = rng.randrange(len(word) - 1)
    a, b = word[at], word[at + 1]
    return word[:at] + rng.choice([b + a, a, b, a + a + b, a + rng.choice(adjacent(b) or [b])]) + word[at + 2 :]


def _noisy(text: str, vocabulary: Vocabulary, rng: Random) -> str:
    parts = text.rstrip("?.").split()
    if rng.random() < 0.12:
        parts = [word for word in parts if word.lower() not in _SMALL or rng.random() < 0.5] or parts
    if rng.random() < 0.15 and (long := [at for at, word in enumerate(parts) if len(word) > 3]):
        at = rng.choice(long)
        parts[at] = _mistype(parts[at], rng)
    if rng.random() < 0.04 and len(parts) > 3:
        at = rng.randrange(len(parts) - 1)
        if _SMALL & set(parts[at : at + 2]):
            parts[at : at + 2] = parts[at + 1], parts[at]
    if rng.random() < 0.08:
        parts.insert(0, _Derivation(vocabulary, rng).expand("opener")[0])
    if rng.random() < 0.07:
        parts.append(_Derivation(vocabulary, rng).expand("closer")[0])
    return " ".join(parts)


def pairs(
    vocabulary: Vocabulary,
    split: str,
    *,
    names: bool = True,
    grammar: bool = True,
    written: bool = True,
    noise: bool = True,
    hold_out: tuple[str, ...] = (),
) -> Iterator[tuple[str, str]]:
    """Endless linked questions with their programs. Linking makes many equal, so repeats are mostly passed over."""
    vocabulary = Vocabulary((*vocabulary.classes, _BOTH), (*vocabulary.objects, _BOTH))
    linker, rng = Linker(vocabulary.classes, vocabulary.objects, names=names), Random(f"grounded {split}")
    seen: Counter[str] = Counter()
    lines = _rules("written")[0]
    in_turn = cycle(rng.sample(lines, len(lines)))
    sources: dict[Callable[[], Sample | None], float] = {
        lambda: published(vocabulary, rng): 0.16,
        lambda: composed(vocabulary, rng): 0.24 * grammar,
        lambda: composed(vocabulary, rng, next(in_turn)): 0.6 * written,
    }
    while True:
        [source] = rng.choices(list(sources), list(sources.values()))
        if (sample := source()) is None:
            continue
        text = _noisy(sample.text, vocabulary, rng) if noise else sample.text
        if split_of(text) != split or (linked := linker.link(text)).problem:
            continue
        program = encode(sample.program, linked)
        if program is None or set(hold_out) & set(program.split()):
            continue
        seen[linked.text] += 1
        if seen[linked.text] <= _REPEATS or rng.random() < 0.1:
            yield linked.text, program
