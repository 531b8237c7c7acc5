"""Answer or refuse: what becomes of the program that the model wrote."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from glare_ray.nl2sql.grounded.checks import mismatch, says, strangers
from glare_ray.nl2sql.grounded.expansion import expand
from glare_ray.nl2sql.grounded.linking import Linked, Linker, name_key
from glare_ray.nl2sql.grounded.phrases import words
from glare_ray.nl2sql.grounded.program import Clause, ProgramError, Query, Term, read
from glare_ray.nl2sql.recipe import Parse

if TYPE_CHECKING:
    from glare_ray.nl2sql.grounded.decoding import Draft
    from glare_ray.nl2sql.vocabulary import Vocabulary

_HOLDS = "They hold each image's predicted and true class, its confidence, and the sets of objects that suffice for it."
_REASONS = {
    "topic": "That is not a question about the classifier's explanations.",
    "data": f"The explanations cannot answer that. {_HOLDS}",
    "form": "The explanations hold that, but the parser cannot write such a query. Ask one simpler thing at a time, "
    "or run your own with --sql.",
    "vague": "The question is ambiguous. Name the class, the objects and any threshold, and say what to measure.",
    "write": "The database is read-only. Ask a question about it.",
}
_SINGLE_OBJECT = Clause((Term("compare", ("size", "=", "one")),))


def verdict(
    linked: Linked, draft: Draft, linker: Linker, vocabulary: Vocabulary, *, threshold: float, checks: bool
) -> Parse:
    def refuse(reason: str) -> Parse:
        return Parse(sql=None, refused=True, reason=reason, output=draft.program, confidence=draft.probability)

    if linked.problem:
        return refuse(linked.problem)
    try:
        query = read(draft.program, linked.symbols)
        if query.head == "refuse":
            return refuse(_REASONS.get(query.argument) or _unknown_name(linked, linker))
        sql, reading = expand(_whole_list(query, linked), linked)
    except ProgramError as error:
        return refuse(
            f"The question could not be made into a query ({error}). Try other words, or one thing at a time."
        )
    if checks and (subject := says(linked, "beyond")):
        return refuse(f"The explanations cannot answer a question about '{subject}'. {_HOLDS}")
    if checks and says(linked, "form"):
        return refuse(_REASONS["form"])
    if checks and strangers(linked):
        return refuse(_unknown_name(linked, linker))
    if problem := _unrecorded(query, linked, vocabulary):
        return refuse(problem)
    unsure = partial('Not sure of the question. The best reading is "{}", but {}. Try other words.'.format, reading)
    if checks and (problem := mismatch(linked, draft.program)):
        return refuse(unsure(problem))
    if draft.probability < threshold:
        return refuse(unsure(f"its probability is only {draft.probability:.0%}"))
    return Parse(sql=sql, understood=reading + _links(linked), output=draft.program, confidence=draft.probability)


def _whole_list(query: Query, linked: Linked) -> Query:
    """ "Which objects are necessary" and "which are enough alone" ask for all of them, unless a word ranks them."""
    lists = query.head == "needed" or (query.head == "explanations" and _SINGLE_OBJECT in query.scope)
    return replace(query, order="all") if lists and not query.limit and not says(linked, "ranking") else query


def _unrecorded(query: Query, linked: Linked, vocabulary: Vocabulary) -> str | None:
    kinds = {term.kind for term in query.terms} | {query.head}
    if kinds & {"true", "wrong", "right", "confusion"} and not vocabulary.true_classes:
        return "These explanations have no true classes. Import a file with a `true_class` column to ask about errors."
    for term in query.terms:
        if term.kind == "class" and (name := linked.classes[term.values[0]]) not in vocabulary.classes:
            return f"No image is predicted as {name}. Ask about the images whose true class is {name}."
    return None


def _unknown_name(linked: Linked, linker: Linker) -> str:
    if not (unknown := strangers(linked) or linked.unknown[-1:]):
        kinds = [f"{name} is a class" for name in linked.classes.values() if name not in linked.objects.values()]
        kinds += [f"{name} is an object" for name in linked.objects.values() if name not in linked.classes.values()]
        known = f" Here {', '.join(kinds[:6])}." if kinds else ""
        return f"The question needs a class or an object that this database lacks.{known} Ask for the list of classes."
    return f"No class or object is called '{unknown[0]}'. Nearest names: {', '.join(linker.nearest(unknown[0]))}."


def _links(linked: Linked) -> str:
    names = linked.classes | linked.objects
    taken = [
        f"'{said}' as {names[letter]}"
        for letter, said in linked.said.items()
        if letter in names and name_key(words(said)) != name_key(words(names[letter]))
    ]
    return f" (reading {', '.join(taken)})." if taken else "."
