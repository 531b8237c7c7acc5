"""Words of a question, and the small pattern language of the lexicon and the wording grammar."""

import re
import unicodedata
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

CHOICE = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
"""An innermost `(a|b)` or `[a|b]`."""
_WORD = re.compile(r"\d{1,3}(?:,\d{3})+|\d*\.\d+|\d+|[^\W\d_]+|[<>=!]=|[<>=%&#+≥≤,;:.?!()—]")
_SLOTS = {
    letter: f"{{{rule}{index}}}"
    for rule, letters in {"class": "ABC", "object": "XYZW", "number": "NM", "share": "PQ"}.items()
    for index, letter in enumerate(letters)
}


@cache
def resource(name: str) -> Any:
    return yaml.safe_load(files(__package__).joinpath(f"{name}.yaml").read_text(encoding="utf-8"))


@cache
def rules() -> dict[str, list[str]]:
    """The lines of each rule of `wording.yaml`, and `examples.txt` as the rule `written`, its letters made rules."""
    text = files(__package__).joinpath("examples.txt").read_text(encoding="utf-8")
    examples = [line for line in text.splitlines() if not line.startswith("#")]
    written = [re.sub(r"\b[A-Z]\b", lambda letter: _SLOTS[letter[0]], line) for line in examples]
    return {name: rule.splitlines() for name, rule in resource("wording").items()} | {"written": written}


def options(choice: re.Match[str]) -> list[str]:
    return choice[1].split("|") if choice[1] is not None else ["", *choice[2].split("|")]


def spellings(pattern: str) -> list[str]:
    """Every phrase that a pattern stands for."""
    if not (choice := CHOICE.search(pattern)):
        return [pattern]
    before, after = pattern[: choice.start()], pattern[choice.end() :]
    return [phrase for option in options(choice) for phrase in spellings(before + option + after)]


def words(text: str) -> list[str]:
    """Lower-case words, numbers and signs. Apostrophes and accents go; clause punctuation becomes a comma."""
    plain = re.sub("['’`\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).lower())
    return ["," if word in ";:.?!()—" else word for word in _WORD.findall(plain)]


@cache
def lexicon() -> dict[tuple[str, ...], tuple[str, ...]]:
    """Each phrase with the words that replace it."""
    return {
        tuple(words(phrase)): tuple(form.split())
        for form, patterns in resource("lexicon")["same"].items()
        for pattern in patterns.split(";")
        for phrase in spellings(pattern)
    }


@cache
def vocabulary() -> frozenset[str]:
    """The words that questions are known to be made of, names apart."""
    lines = [line for rule in rules().values() for line in rule]
    patterns = [re.sub(r"\{\w+\}", " ", line.partition("=>")[0]) for line in lines]
    phrases = [word for pair in lexicon().items() for phrase in pair for word in phrase]
    return frozenset(words(" ".join(patterns)) + phrases)
