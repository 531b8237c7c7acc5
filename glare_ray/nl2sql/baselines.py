"""Parsers that learn nothing: rules over keywords, and a constant."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from glare_ray.nl2sql.questions.templates import DEFAULT_RANKING, question_types, synonyms
from glare_ray.nl2sql.recipe import BAD_LENGTH, Parse, Parser, good_length
from glare_ray.nl2sql.vocabulary import Vocabulary

_PERCENT = r"percent|%|\bproportion|\bshare\b(?! *\?)|\bfraction|how (often|common|frequent)"
_COUNT = r"how many|\bcount\b|\bnumber of"
_NOT = r"\b(not|no|don't|never|without|excluding|lack\w*|absent|missing)\b"
_CLASSES = "|".join([*synonyms()["classes"], "category", "scene type", "every class"])
_RULES = (
    # The first rule that has its classes and objects, and finds its pattern, wins.
    ("set_difference", 2, 0, rf"{_NOT}|distinguish|unique"),
    ("set_intersection", 2, 0, ""),
    ("cross_class_comparison", 2, 1, ""),
    ("object_ratio", 1, 2, r"\bratio\b|times more|divide|relative to"),
    ("percent_exclude", 1, 2, _NOT),
    ("percent_or", 1, 2, r"\bor\b|at least one"),
    ("conditional_cooccur", 1, 2, r"\b(also|given|if|when)\b|present in"),
    ("percent_and", 1, 2, ""),
    ("percent_prob", 1, 1, r"confidence|probability|scored"),
    ("absence_count", 1, 1, _NOT),
    ("percent_simple", 1, 1, _PERCENT),
    ("cooccur", 1, 1, r"\b(what|which|top)\b|co-?occur|companion|accompany|alongside"),
    ("existence_check", 1, 1, ""),
    ("topclass", 0, 1, ""),
    ("combos", 1, 0, r"pairs|triples|combinations"),
    ("threshold_query", 1, 0, r"\d *(%|percent)"),
    ("objects_per_image_stats", 1, 0, r"average|\bmean\b|maximum|largest|minimum|median"),
    ("images_with_exact_count", 1, 0, rf"(?=.*\d)(?=.*({_COUNT}))"),
    ("count_distinct_objects", 1, 0, r"distinct|different|unique|(kinds|types) of|object types"),
    ("class_count", 1, 0, rf"{_COUNT}|\bsize\b"),
    ("least_common", 1, 0, r"least|\brare|bottom"),
    ("topk_objects", 1, 0, r"\b(top|most|leading|rank)\b|\d"),
    ("all_objects", 1, 0, ""),
    ("all_classes", 0, 0, _CLASSES),
)
_REVERSED = {
    "percent_exclude": r"\black OBJECT but",
    "conditional_cooccur": r"OBJECT (given|present in CLASS \w+ .*OBJECT)",
    "set_difference": r"never appear in CLASS but",
}
"""Wordings that name the second of two things first."""


class ZeroParser:
    """Shows what a set gives away: on sparse data, many answers are zero."""

    def parse(self, questions: Sequence[str], vocabulary: Vocabulary) -> list[Parse]:
        return [Parse(sql="SELECT 0") for _ in questions]


class RegexParser:
    """Finds names as they are spelt, then picks one of the 24 types by keywords taken from their training phrasings."""

    def parse(self, questions: Sequence[str], vocabulary: Vocabulary) -> list[Parse]:
        return [_parse(_plain(text), vocabulary) if good_length(text) else BAD_LENGTH for text in questions]


BASELINES: dict[str, Parser] = {"regex": RegexParser(), "zero": ZeroParser()}


def _plain(text: str) -> str:
    return " ".join(text.casefold().replace("_", " ").split())


@lru_cache(maxsize=4)
def _finder(vocabulary: Vocabulary) -> tuple[re.Pattern[str], dict[str, str], dict[str, str]]:
    classes, objects = ({_plain(name): name for name in names} for names in (vocabulary.classes, vocabulary.objects))
    longest_first = sorted({*classes, *objects}, key=len, reverse=True)
    return re.compile(rf"(?<!\w)({'|'.join(map(re.escape, longest_first))})(?:e?s)?(?!\w)"), classes, objects


def _parse(text: str, vocabulary: Vocabulary) -> Parse:
    pattern, all_classes, all_objects = _finder(vocabulary)
    classes: list[str] = []
    objects: list[str] = []
    surely_a_class = any(name not in all_objects for name in pattern.findall(text))

    def mark(found: re.Match[str]) -> str:
        """A name that is both counts as a class, unless the question has one already."""
        name = found[1]
        if name in all_classes and (name not in all_objects or not (surely_a_class or classes)):
            classes.append(all_classes[name])
            return "CLASS"
        objects.append(all_objects[name])
        return "OBJECT"

    text = pattern.sub(mark, text)
    for name, *needs, keywords in _RULES:
        if needs == [len(classes), len(objects)] and re.search(keywords, text):
            if name in _REVERSED and re.search(_REVERSED[name], text):
                classes, objects = classes[::-1], objects[::-1]
            return _fill(name, text, dict(zip("cd", classes, strict=False)) | dict(zip("ab", objects, strict=False)))
    return Parse(sql=None, refused=True, reason="No rule fits this question.")


def _fill(name: str, text: str, names: dict[str, str]) -> Parse:
    kind = question_types()[name]
    values = {slot: value.replace("'", "''") for slot, value in names.items()}
    for slot, wordings in kind.slots.items():
        said = next((wording for wording in wordings if re.search(rf"\b{wording}\b", text)), next(iter(wordings)))
        values[slot], text = wordings[said], text.replace(said, "")
    number = re.search(r"\d+(\.\d+)?", text)
    values |= dict.fromkeys("knpt", number[0] if number else DEFAULT_RANKING)
    return Parse(sql=kind.write_sql(values))
