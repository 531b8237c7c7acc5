"""Chooses how probable a program must be before it is answered, from questions that training never sees."""

from collections.abc import Sequence
from contextlib import closing
from typing import Any

from glare_ray.nl2sql.grounded.expansion import expand
from glare_ray.nl2sql.grounded.linking import Linked
from glare_ray.nl2sql.grounded.numerals import read_number
from glare_ray.nl2sql.grounded.phrases import resource, words
from glare_ray.nl2sql.grounded.program import read
from glare_ray.nl2sql.recipe import Parse
from glare_ray.nl2sql.scoring import Scorer
from glare_ray.nl2sql.vocabulary import Vocabulary
from glare_ray.nl2sql.witnesses import witness

MOST_WRONG = 0.03
"""The share of validation questions that may be answered wrongly."""
_THRESHOLDS = [step / 20 for step in range(10, 20)]


def program_sql(program: str, vocabulary: Vocabulary) -> str:
    """The SQL of a program that is written with real names and numbers in place of letters."""
    numbers = {
        word: found[0] for word in program.split() if word[0].isdigit() and (found := read_number(words(word), 0))
    }
    classes, objects = ({name: name for name in names} for names in (vocabulary.classes, vocabulary.objects))
    linked = Linked(classes=classes, objects=objects, numbers=numbers)
    return expand(read(program, linked.symbols), linked)[0]


def validation_questions() -> tuple[list[tuple[str, str]], Vocabulary]:
    """Freely worded questions with their SQL, which is empty where a refusal is due, and the names they use."""
    content = resource("validation")
    classes, objects = tuple(content["classes"].split()), tuple(content["objects"].split())
    vocabulary = Vocabulary(classes, objects, true_classes=classes)
    lines = [line.partition("=>") for line in content["questions"].splitlines()]
    return [(text.strip(), program and program_sql(program, vocabulary)) for text, _, program in lines], vocabulary


def choose_threshold(answers: Sequence[tuple[float, bool]], questions: int) -> float:
    """The lowest that keeps wrong answers within `MOST_WRONG`, from each one's probability and whether it was right."""
    wrong = [probability for probability, right in answers if not right]
    safe = (least for least in _THRESHOLDS if sum(one >= least for one in wrong) <= MOST_WRONG * questions)
    return next(safe, _THRESHOLDS[-1])


def calibrate(gold: Sequence[str], parses: Sequence[Parse], vocabulary: Vocabulary) -> dict[str, Any]:
    """`parses` were made with no threshold. The counts are those of the validation questions at the chosen one."""
    with witness(vocabulary, seed=len(gold)) as database, closing(Scorer(database)) as scorer:
        answers = [
            (parse.confidence or 0, scorer.score(sql, parse).strict)
            for sql, parse in zip(gold, parses, strict=True)
            if parse.sql
        ]
    threshold = choose_threshold(answers, len(gold))
    kept = [right for probability, right in answers if probability >= threshold]
    return {"threshold": threshold, "questions": len(gold), "answered": len(kept), "wrong": kept.count(False)}
