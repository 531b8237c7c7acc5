"""From a question to what the parser reads: names and numbers become letters, and wording becomes regular.

"How many bedrom pics have a couch?" reads `how many A images have X`, so the parser needs no vocabulary.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from glare_ray.nl2sql.grounded.numerals import NUMBER_WORDS, Number, read_number
from glare_ray.nl2sql.grounded.phrases import lexicon, resource, vocabulary, words
from glare_ray.nl2sql.grounded.program import Symbols
from glare_ray.nl2sql.grounded.spelling import Speller
from glare_ray.nl2sql.vocabulary import Vocabulary

LETTERS = {"class": "ABCD", "object": "XYZWV", "either": "EFG", "count": "NMK", "share": "PQR"}
_IRREGULAR = {"shelves": "shelf", "leaves": "leaf", "knives": "knife", "feet": "foot", "buses": "bus", "mice": "mouse"}
_LONGEST = 9


@dataclass(frozen=True)
class Meaning:
    """The classes and objects that a phrase may name. `mountain` can be one of each."""

    classes: frozenset[str] = frozenset()
    objects: frozenset[str] = frozenset()

    def __or__(self, other: "Meaning") -> "Meaning":
        return Meaning(self.classes | other.classes, self.objects | other.objects)


@dataclass
class Linked:
    """A question as the parser reads it, and what each of its letters stands for."""

    tokens: list[str] = field(default_factory=list)
    classes: dict[str, str] = field(default_factory=dict)
    objects: dict[str, str] = field(default_factory=dict)
    numbers: dict[str, Number] = field(default_factory=dict)
    said: dict[str, str] = field(default_factory=dict)
    """The question's own words for each letter."""
    problem: str | None = None

    @property
    def text(self) -> str:
        return " ".join(self.tokens)

    @property
    def symbols(self) -> Symbols:
        return Symbols(self.classes, self.objects, self.numbers)

    @property
    def unknown(self) -> list[str]:
        return [word for word in self.tokens if word.isalpha() and word.islower() and word not in vocabulary()]


def singular(word: str) -> str:
    if word in _IRREGULAR or len(word) < 3:
        return _IRREGULAR.get(word, word)
    return re.sub(r"(?<=ch|sh|ss)es$|(?<=x)es$|(?<![su])s$", "", re.sub(r"(?<=..)ies$", "y", word))


def plural(word: str) -> str:
    if word.endswith("s") and not word.endswith(("ss", "us")):
        return word
    return re.sub(r"(?<=[^aeiou])y$", "ie", word) + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s")


def name_key(phrase: Iterable[str]) -> str:
    return "".join(map(singular, phrase))


def _synonyms(kind: str, names: Iterable[str]) -> Iterator[tuple[str, str]]:
    by_key = {name_key(words(name)): name for name in names}
    for group in resource("synonyms")[kind]:
        members = group.split(", ")
        if present := [by_key[key] for member in members if (key := name_key(words(member))) in by_key]:
            yield from ((member, present[0]) for member in members)


class Linker:
    """With `names=False` (an ablation) names stay as typed, and the parser has to write them out."""

    def __init__(
        self,
        classes: Iterable[str],
        objects: Iterable[str],
        aliases: Mapping[str, str] | None = None,
        *,
        names: bool = True,
        synonyms: bool = True,
        spelling: bool = True,
    ) -> None:
        self.classes, self.objects = frozenset(classes), frozenset(objects)
        self._names, self._spelling = names, spelling
        own = {name: Meaning(self.classes & {name}, self.objects & {name}) for name in self.classes | self.objects}
        everyday = [(said, Meaning(classes=frozenset([name]))) for said, name in _synonyms("classes", self.classes)]
        everyday += [(said, Meaning(objects=frozenset([name]))) for said, name in _synonyms("objects", self.objects)]
        lab = [(said, own[name]) for said, name in (aliases or {}).items() if name in own]
        self._exact: dict[str, Meaning] = {}
        self._loose: dict[str, Meaning] = {}
        for layer in (everyday if synonyms else [], lab, list(own.items())):  # a later layer overrides
            for table, key in ((self._exact, "".join), (self._loose, name_key)):
                merged: dict[str, Meaning] = {}
                for said, meaning in layer:
                    merged[key(words(said))] = merged.get(key(words(said)), Meaning()) | meaning
                table |= merged
        self._phrases = {tuple(map(singular, words(said))) for said, _ in [*everyday, *lab, *own.items()]}
        self._long = sorted({name_key(phrase) for phrase in self._phrases if len(phrase) > 1} & self._loose.keys())
        self._speller = Speller(_forms([*own, *dict(lab)]), [*_forms(dict(everyday)), *NUMBER_WORDS])

    def link(self, question: str) -> Linked:
        linked = Linked()
        typed = [part for word in words(question.replace("|", " given ")) for part in self._parts(word)]
        fixed = [self._repair(word, linked) for word in typed] if self._spelling else typed
        at = 0
        while at < len(fixed):
            size, meaning = self._name(fixed, at)
            length, form = _phrase(fixed, at)
            if meaning and (size > length or (size == length and "".join(fixed[at : at + size]) in self._exact)):
                self._add_name(linked, meaning, " ".join(typed[at : at + size]))
                at += size
            elif not length and (found := read_number(fixed, at)):
                _add_number(linked, found[0], " ".join(typed[at : at + found[1]]))
                at += found[1]
            else:
                linked.tokens += form if length else [fixed[at]]
                at += length or 1
        linked.tokens = re.sub(r"(?:, )+", ", ", linked.text + " ").strip(", ").split()
        if not self._names:
            linked.classes = {"_".join(name.split()): name for name in sorted(self.classes)}
            linked.objects = {"_".join(name.split()): name for name in sorted(self.objects)}
        return linked

    def nearest(self, word: str, count: int = 3) -> list[str]:
        names = sorted(self.classes | self.objects)
        return [name for name, _, _ in process.extract(singular(word), names, scorer=fuzz.WRatio, limit=count)]

    def _parts(self, word: str) -> list[str]:
        """The "treeless" of a database with trees reads as "tree-less"."""
        stem = word.removesuffix("less")
        return [stem, "less"] if stem != word and stem in self._loose and word not in self._loose else [word]

    def _repair(self, word: str, linked: Linked) -> str:
        repairs = [] if singular(word) in self._loose else self._speller.repairs(word)
        if len({self._loose[key] for meant in repairs if (key := singular(meant)) in self._loose}) > 1:
            linked.problem = f"'{word}' could be {' or '.join(repairs)}. Say which."
        return repairs[0] if repairs else word

    def _name(self, fixed: list[str], at: int) -> tuple[int, Meaning | None]:
        """The longest name that starts at a word, however it is spaced."""
        for size in range(min(_LONGEST, len(fixed) - at) if self._names else 0, 0, -1):
            span = fixed[at : at + size]
            ordinary = [word in vocabulary() for word in span]
            if size > 1 and all(ordinary) and tuple(map(singular, span)) not in self._phrases:
                continue  # "do or" is no door
            if meaning := self._exact.get("".join(span)) or self._loose.get(name_key(span)):
                return size, meaning
            if self._spelling and (key := self._mistyped(span)):
                return size, self._loose[key]
        return 0, None

    def _mistyped(self, span: list[str]) -> str | None:
        """A name of several words in which a slip made another real word, as in "dinning room"."""
        key = name_key(span)
        if len(span) < 2 or len(key) < 8 or min(map(len, span)) < 2 or not key.isalpha():
            return None
        if all(word in vocabulary() or singular(word) in self._loose for word in span):
            return None  # "will lamp" is no wall lamp
        near = process.extract(key, self._long, scorer=OSA.distance, score_cutoff=1)
        return near[0][0] if len(near) == 1 else None

    def _add_name(self, linked: Linked, meaning: Meaning, said: str) -> None:
        for rivals in (meaning.classes, meaning.objects):
            if len(rivals) > 1:
                linked.problem = f"'{said}' could be {' or '.join(sorted(rivals))}. Say which."
        pair = min(meaning.classes, default=None), min(meaning.objects, default=None)
        for letter in LETTERS["either" if all(pair) else "class" if pair[0] else "object"]:
            if letter not in linked.said or (linked.classes.get(letter), linked.objects.get(letter)) == pair:
                linked.said.setdefault(letter, said)
                linked.tokens.append(letter)
                for table, name in zip((linked.classes, linked.objects), pair, strict=True):
                    if name:
                        table[letter] = name
                return
        linked.problem = "The question has too many names. Ask about at most four classes and five objects at a time."


def _forms(names: Iterable[str]) -> list[str]:
    parts = [word for name in names for word in [*words(name), "".join(words(name))]]
    return [form for word in parts for form in (word, plural(word))]


def _phrase(fixed: list[str], at: int) -> tuple[int, tuple[str, ...]]:
    for size in range(min(_LONGEST, len(fixed) - at), 0, -1):
        if (form := lexicon().get(tuple(fixed[at : at + size]))) is not None:
            return size, form
    return 0, ()


def _add_number(linked: Linked, number: Number, said: str) -> None:
    if number in (Number(0), Number(1)):  # as often a negation or a pronoun as a number, so the parser decides
        linked.tokens.append("one" if number.value else "zero")
    elif letter := next((x for x in LETTERS["share" if number.share else "count"] if x not in linked.numbers), None):
        linked.numbers[letter], linked.said[letter] = number, said
        linked.tokens.append(letter)
    else:
        linked.problem = "The question has too many numbers. Ask one thing at a time."


def linker_for(vocabulary: Vocabulary, **options: bool) -> Linker:
    classes = (*vocabulary.classes, *vocabulary.true_classes)
    return _cached(classes, vocabulary.objects, tuple(vocabulary.aliases.items()), **options)


@lru_cache(maxsize=4)
def _cached(
    classes: tuple[str, ...], objects: tuple[str, ...], aliases: tuple[tuple[str, str], ...], **options: bool
) -> Linker:
    return Linker(classes, objects, dict(aliases), **options)
