"""Turns the entries of `types.yaml` into questions with their SQL."""

from __future__ import annotations

import re
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, Literal

import yaml

from glare_ray.errors import UserError
from glare_ray.nl2sql.vocabulary import Vocabulary

TRAINING_SEED, VALIDATION_SEED = 42, 1042
TRAINING_PAIRS, VALIDATION_PAIRS = 50_000, 2_000
DEFAULT_RANKING = "10"

Split = Literal["training", "validation", "test"]

_SLOT = re.compile(r"\{(\w+)\}")
_CHOICE = re.compile(r"\[([^\]]*)\]")
_NUMBERS = {
    "k": [str(k) for k in (2, 3, 3, 4, 5, 5, 5, 6, 7, 8, 10, 12, 15, 20)],
    "n": [str(n) for n in range(1, 9)],
    "p": ["0.5", "0.55", "0.6", "0.65", "0.7", "0.75", "0.8", "0.85", "0.9", "0.95", "0.99"],
    "t": [str(t) for t in (1, 2, 5, 10, 15, 20, 25, 30, 40, 50, 60, 70, 75, 80, 90)],
}


@dataclass(frozen=True)
class Question:
    text: str
    sql: str
    """Empty when the question should be refused."""
    type: str = ""


@dataclass(frozen=True, kw_only=True)
class QuestionType:
    name: str
    count: int
    sql: str
    phrasings: Sequence[str]
    slots: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    def fill(self, names: Mapping[str, str], rng: Random, phrasing: str | None = None) -> Question:
        """One question about the classes `c`, `d` and the objects `a`, `b` in `names`, which may fix numbers too."""
        text = _CHOICE.sub(lambda match: rng.choice(match[1].split("|")), phrasing or rng.choice(self.phrasings))
        escaped = {slot: name.replace("'", "''") for slot, name in names.items()}
        values = escaped | {"k": DEFAULT_RANKING}
        spaced = rng.random() < 0.5

        def word(match: re.Match[str]) -> str:
            slot = match[1]
            if slot in names:
                values[slot] = escaped[slot]
                return names[slot].replace("_", " ") if spaced else names[slot]
            if slot in self.slots:
                wording = rng.choice(list(self.slots[slot]))
                values[slot] = self.slots[slot][wording]
                return wording
            if slot in _NUMBERS:
                values[slot] = rng.choice(_NUMBERS[slot])
                return values[slot]
            return rng.choice(synonyms()[slot])

        text = _SLOT.sub(word, text)
        return Question(text, self.write_sql(values), self.name)

    def write_sql(self, values: Mapping[str, str]) -> str:
        # A type's own slots go first, since their SQL may hold names.
        sql = _SLOT.sub(lambda match: values[match[1]] if match[1] in self.slots else match[0], self.sql)
        return _SLOT.sub(lambda match: values[match[1]], sql)


@cache
def _definitions() -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name("types.yaml").read_bytes())


def synonyms() -> Mapping[str, Sequence[str]]:
    return _definitions()["synonyms"]


@cache
def question_types() -> dict[str, QuestionType]:
    return {name: QuestionType(name=name, **entry) for name, entry in _definitions()["types"].items()}


def normalised(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+|%", text.casefold()))


def split_of(text: str) -> Split:
    """A question's wording alone decides its split, so no number of training pairs reaches a test question."""
    bucket = zlib.crc32(normalised(text).encode()) % 8
    return "test" if bucket == 0 else "validation" if bucket == 1 else "training"


def draw_names(vocabulary: Vocabulary, rng: Random) -> dict[str, str]:
    if min(len(vocabulary.classes), len(vocabulary.objects)) < 2:
        raise UserError("Generating questions needs at least two classes and two objects.")
    return dict(zip("cdab", rng.sample(vocabulary.classes, 2) + rng.sample(vocabulary.objects, 2), strict=True))


def generate(vocabulary: Vocabulary, count: int, split: Literal["training", "validation"]) -> list[Question]:
    """Pairs from name lists alone, with the paper's seeds. A shorter list is the start of a longer one."""
    rng = Random(TRAINING_SEED if split == "training" else VALIDATION_SEED)
    types = list(question_types().values())
    # Flatter than Table 5, so that a short run still sees enough of the rare types.
    weights = [kind.count**0.5 for kind in types]
    questions = []
    for _ in range(count):
        [kind] = rng.choices(types, weights)
        while split_of((question := kind.fill(draw_names(vocabulary, rng), rng)).text) != split:
            pass
        questions.append(question)
    return questions
