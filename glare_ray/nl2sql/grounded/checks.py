"""Cheap tests that a program says all that its question says. Each failure is a refusal."""

import re
from collections.abc import Iterator

from glare_ray.nl2sql.grounded.linking import Linked
from glare_ray.nl2sql.grounded.phrases import resource


def _find_all(pattern: str, text: str) -> Iterator[str]:
    """Each run of whole tokens that matches. A pattern may be broken over lines."""
    return (found[0] for found in re.finditer(rf"(?<!\S)(?:{''.join(pattern.splitlines())})(?!\S)", text))


def _find(pattern: str, text: str) -> str:
    return next(_find_all(pattern, text), "")


def says(linked: Linked, name: str) -> str:
    """The words of the question that match one of the patterns in `cues.yaml`, if any do."""
    return " ".join(linked.said.get(token, token) for token in _find(resource("cues")[name], linked.text).split())


def strangers(linked: Linked) -> list[str]:
    """Unknown words that stand where a name would: after `with`, before `images`, or against another name.

    A clause that asks nothing and names nothing is an aside, unless it may hold the class: "In aquariums, ...".
    """
    cues = resource("cues")
    text = " , ".join(
        clause
        for clause in linked.text.split(" , ")
        if _find(cues["substance"], clause) or (not linked.classes and _find(cues["setting"], clause))
    )
    unknown = [word for word in dict.fromkeys(linked.unknown) if not _find(cues["harmless"], word)]
    return [word for word in unknown if _find(cues["slots"].replace("WORD", word), text)]


def mismatch(linked: Linked, program: str) -> str | None:
    """What the program leaves out, as the end of a sentence."""
    written = program.split()
    for letter, said in linked.said.items():
        if letter not in written and not _counts_names(linked, letter):
            return f"'{said}' has no place in it"
    cues = resource("cues")
    negations = len(list(_find_all(cues["negating"], linked.text)))
    for about, cue in cues["cues"].items():
        applies = negations <= cue.get("negations", negations) and _find(cue["said"], linked.text)
        if applies and not _find(cue["written"], program):
            return f"it leaves out what the question says about {about}"
    return None


def _counts_names(linked: Linked, letter: str) -> bool:
    """The "two" of "which of the two", which only says how many names there are."""
    number = linked.numbers.get(letter)
    named = len(linked.classes), len(linked.objects)
    return number is not None and linked.said[letter] in ("two", "three") and number.value in named
