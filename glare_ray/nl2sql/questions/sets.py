"""The paper's test sets: Fresh, its perturbations, and OOD. Each is deterministic, given a database.

Kinds of question are spread evenly through a set, so that its first n questions have the proportions of the whole.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from typing import Any

import yaml

from glare_ray.errors import UserError
from glare_ray.explanations.database import Database
from glare_ray.nl2sql.guard import Rejected, run_query
from glare_ray.nl2sql.matching import is_trivial
from glare_ray.nl2sql.questions.perturbations import Perturbation, perturb
from glare_ray.nl2sql.questions.templates import (
    TRAINING_PAIRS,
    Question,
    QuestionType,
    draw_names,
    generate,
    normalised,
    question_types,
    split_of,
)
from glare_ray.nl2sql.vocabulary import Vocabulary

FRESH = 500
_ATTEMPTS = 20
_ANY_ANSWER = 0.1
"""The share of Fresh questions whose names are drawn blindly, so that zero is sometimes the right answer."""


class _Names:
    """Draws names for which a question has something to say."""

    def __init__(self, database: Database, seed: str) -> None:
        self.database, self.vocabulary, self.rng = database, Vocabulary.of(database), Random(seed)
        counts = database.connection.execute("SELECT class, object, count(*) FROM uses GROUP BY ALL ORDER BY ALL")
        self._weights: dict[str, dict[str, float]] = {name: {} for name in database.classes}
        for name, used, images in counts.fetchall():
            self._weights[name][used] = images**0.5

    def blind(self) -> dict[str, str]:
        return draw_names(self.vocabulary, self.rng)

    def likely(self) -> dict[str, str]:
        names = self.blind()
        if len(weights := dict(self._weights[names["c"]])) >= 2:
            for slot in "ab":
                [names[slot]] = self.rng.choices(list(weights), list(weights.values()))
                del weights[names[slot]]
        return names

    def has_answer(self, question: Question) -> bool:
        try:
            return not is_trivial(run_query(self.database, question.sql))
        except Rejected:
            return False


def fresh(database: Database) -> list[Question]:
    """500 questions in the proportions of Table 5. `split_of` keeps each out of any training set."""
    names, seen = _Names(database, "fresh"), set()

    def unseen(kind: QuestionType, blind: bool) -> Question:
        for _ in range(2_000):
            question = kind.fill(names.blind() if blind else names.likely(), names.rng)
            if split_of(question.text) == "test" and question.text not in seen:
                return question
        raise UserError(f"There are too few classes and objects for {FRESH} different questions.")

    def draw(kind: QuestionType) -> Question:
        blind = names.rng.random() < _ANY_ANSWER
        for _ in range(_ATTEMPTS):
            question = unseen(kind, blind)
            if blind or names.has_answer(question):
                break
        seen.add(question.text)
        return question

    types = question_types()
    return [draw(types[name]) for name in _apportion({name: kind.count for name, kind in types.items()}, FRESH)]


def perturbed(originals: Sequence[Question], kind: Perturbation, vocabulary: Vocabulary) -> dict[int, Question]:
    """By the number of its original, each question that changed, and did not thereby become a training question."""
    changed = {
        number: replace(original, text=text)
        for number, original in enumerate(originals)
        if (text := perturb(original.text, kind, Random(f"{kind} {number}"))) != original.text
    }
    trained = _training_texts(vocabulary)
    return {number: question for number, question in changed.items() if normalised(question.text) not in trained}


@lru_cache(maxsize=1)
def _training_texts(vocabulary: Vocabulary) -> frozenset[str]:
    return frozenset(normalised(question.text) for question in generate(vocabulary, TRAINING_PAIRS, "training"))


def out_of_distribution(database: Database) -> list[Question]:
    """A question for each phrasing in `ood.yaml`, but for those about fixed names that the database lacks."""
    names, known = _Names(database, "ood"), {*database.classes, *database.objects}
    by_category: dict[str, list[Question]] = {}
    for category, entry in _ood_entries():
        fixed = entry.get("names", {})
        kind = QuestionType(name=category, count=0, sql=entry["sql"], phrasings=entry["phrasings"])
        for phrasing in kind.phrasings if known.issuperset(fixed.values()) else ():
            for _ in range(_ATTEMPTS):
                if names.has_answer(question := kind.fill(names.likely() | fixed, names.rng, phrasing)):
                    break
            by_category.setdefault(category, []).append(question)
    sizes = {category: len(questions) for category, questions in by_category.items()}
    for questions in by_category.values():
        names.rng.shuffle(questions)
    return [by_category[category].pop() for category in _apportion(sizes, sum(sizes.values()))]


def ood_part(category: str) -> str:
    """`rephrasings` or `constructs`."""
    return next(part for part, categories in _ood().items() if category in categories)


@cache
def _ood() -> dict[str, dict[str, list[dict[str, Any]]]]:
    return yaml.safe_load(Path(__file__).with_name("ood.yaml").read_bytes())


def _ood_entries() -> Iterable[tuple[str, dict[str, Any]]]:
    return ((name, entry) for part in _ood().values() for name, entries in part.items() for entry in entries)


def _apportion(weights: Mapping[str, int], seats: int) -> list[str]:
    """Sainte-Laguë's method: every start of the result is as near to the weights as whole numbers allow."""
    won: Counter[str] = Counter()
    order = []
    for _ in range(seats):
        order.append(max(weights, key=lambda name: weights[name] / (2 * won[name] + 1)))
        won[order[-1]] += 1
    return order
