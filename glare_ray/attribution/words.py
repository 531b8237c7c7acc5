"""A text's words, as spaCy splits them, and the tokens' attributions gathered onto them (section 3.4)."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from glare_ray.errors import UserError

Span = tuple[int, int]
PARSER = "en_core_web_sm"
INSTALL_PARSER = f"Install it with `python -m spacy download {PARSER}`."


@cache
def _english() -> Any:
    import spacy

    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    return nlp


def has_parser() -> bool:
    from importlib.util import find_spec

    return find_spec(PARSER) is not None


def require_parser() -> None:
    if not has_parser():
        raise UserError(f"Word groups and lemmas need spaCy's {PARSER}. {INSTALL_PARSER}")


@cache
def _parser() -> Any:
    import spacy

    require_parser()
    return spacy.load(PARSER, exclude=["ner"])


def _trimmed(text: str, start: int, end: int) -> Span:
    part = text[start:end]
    return start + len(part) - len(part.lstrip()), start + len(part.rstrip())


def sentence_spans(text: str) -> list[Span]:
    sentences = (sentence for sentence in _english()(text).sents if sentence.text.strip())
    return [_trimmed(text, sentence.start_char, sentence.end_char) for sentence in sentences]


def word_spans(text: str) -> list[Span]:
    """Words and punctuation marks. A text of nothing but white space is one word, to hold its attribution."""
    spans = [(token.idx, token.idx + len(token)) for token in _english().make_doc(text) if not token.is_space]
    return spans or ([(0, len(text))] if text else [])


def parse(text: str, words: Sequence[Span]) -> Any:
    """A spaCy document with dependencies and lemmas, whose tokens are exactly `words`."""
    from spacy.tokens import Doc

    spaces = [text[end : end + 1].isspace() for _, end in words]
    return _parser()(Doc(_parser().vocab, words=[text[start:end] for start, end in words], spaces=spaces))


def align(tokens: Sequence[Span], attributions: np.ndarray, words: Sequence[Span]) -> np.ndarray:
    """Each word's attribution. The total is kept.

    A token that straddles words is shared by characters; one that touches none (a space) goes to the next word.
    """
    totals, word_ends = np.zeros(len(words)), [end for _, end in words]
    for (start, end), value in zip(tokens, attributions, strict=True):
        first = min(bisect_right(word_ends, start), len(words) - 1)
        touched = words[first : bisect_right(word_ends, end) + 1]
        overlaps = np.array([max(0, min(end, right) - max(start, left)) for left, right in touched])
        if overlaps.any():
            totals[first : first + len(overlaps)] += value * overlaps / overlaps.sum()
        else:
            totals[first] += value
    return totals
