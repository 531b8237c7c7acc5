"""The seven perturbations of the paper's Table 2. The paper names them; the rules are ours."""

from __future__ import annotations

import re
from collections.abc import Callable
from random import Random
from typing import Literal

Perturbation = Literal["synonym", "verbose", "spelling", "telegraphic", "word_swap", "grammar", "word_drop"]
MEANING_KEPT: tuple[Perturbation, ...] = ("synonym", "verbose", "spelling", "telegraphic", "grammar")

# Some replacements occur in training phrasings and some in none.
_SYNONYMS = {
    r"percentage|proportion|fraction": ("share", "portion", "percent", "slice"),
    r"images|pictures|photos": ("photographs", "shots", "scenes", "samples"),
    r"contain|include": ("hold", "depict", "feature"),
    r"objects|items": ("elements", "entities", "things"),
    r"most common|most frequent": ("commonest", "most prevalent", "most typical"),
    r"least common|rarest": ("scarcest", "most uncommon", "least frequent"),
    r"appear|occur": ("turn up", "show up", "crop up"),
    r"classes|categories": ("labels", "scene categories"),
    r"distinct|unique": ("separate", "different"),
    r"how often": ("how frequently", "how regularly"),
}
_OPENINGS = (
    "Could you please tell me:",
    "I was wondering,",
    "For a report that I am writing, I need to know this:",
    "Hello! When you have a moment,",
    "I have been looking at this classifier and I am curious:",
    "Quick question for you:",
)
_CLOSINGS = ("", "", " Thanks in advance.", " That would really help me.", " Please be precise.")
_FUNCTION_WORDS = frozenset(
    {"a", "an", "the", "of", "in", "is", "are", "do", "does", "what", "which", "that", "there", "me", "for", "to"}
)
_GRAMMAR = {
    **{"are": "is", "is": "are", "does": "do", "do": "does", "have": "has", "has": "have", "many": "much"},
    **{"contain": "contains", "appear": "appears", "appears": "appear", "include": "includes", "occur": "occurs"},
    **{"images": "image", "objects": "object", "classes": "class", "the": "a", "in": "on"},
}
_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


def _synonym(text: str, rng: Random) -> str:
    for pattern, replacements in _SYNONYMS.items():
        text = re.sub(rf"\b(?:{pattern})\b", rng.choice(replacements), text, flags=re.IGNORECASE)
    return text


def _verbose(text: str, rng: Random) -> str:
    sentence = text[:1].lower() + text[1:] + ("" if text.endswith((".", "?")) else ".")
    return f"{rng.choice(_OPENINGS)} {sentence}{rng.choice(_CLOSINGS)}"


def _spelling(text: str, rng: Random) -> str:
    """One slip in one word of four letters or more, which may be a name."""
    if not (words := list(re.finditer(r"[A-Za-z]{4,}", text))):
        return text
    word = rng.choice(words)
    at = rng.randrange(word.start() + 1, word.end() - 1)
    letter, following = text[at], text[at + 1]
    row = next(row for row in _KEYBOARD if letter.lower() in row)
    neighbour = row[abs(row.index(letter.lower()) - 1)]
    slip = rng.choice([following + letter, following, letter + letter + following, neighbour + following])
    return text[:at] + slip + text[at + 2 :]


def _telegraphic(text: str, rng: Random) -> str:
    words = text.split()
    kept = [word.strip("?,.:") for word in words if word.lower().strip("?,.:") not in _FUNCTION_WORDS]
    return " ".join(kept) if 0 < len(kept) < len(words) else text


def _word_swap(text: str, rng: Random) -> str:
    if len(words := text.split()) < 2:
        return text
    at = rng.randrange(len(words) - 1)
    words[at], words[at + 1] = words[at + 1], words[at]
    return " ".join(words)


def _grammar(text: str, rng: Random) -> str:
    words = text.split()
    places = [index for index, word in enumerate(words) if word in _GRAMMAR]
    for index in rng.sample(places, min(2, len(places))):
        words[index] = _GRAMMAR[words[index]]
    return " ".join(words)


def _word_drop(text: str, rng: Random) -> str:
    """Any word may go, a name included."""
    if len(words := text.split()) < 4:
        return text
    del words[rng.randrange(len(words))]
    return " ".join(words)


_RULES: dict[Perturbation, Callable[[str, Random], str]] = {
    "synonym": _synonym,
    "verbose": _verbose,
    "spelling": _spelling,
    "telegraphic": _telegraphic,
    "word_swap": _word_swap,
    "grammar": _grammar,
    "word_drop": _word_drop,
}


def perturb(text: str, kind: Perturbation, rng: Random) -> str:
    """Returns `text` itself where the rule does not apply."""
    return _RULES[kind](text, rng)
