"""Getting texts ready (section 2.3): cleaning, splitting to fit the model, and sampling."""

import random
import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import TypeVar

from glare_ray.attribution.loading import Tokenizer
from glare_ray.attribution.words import Span, sentence_spans
from glare_ray.errors import UserError

T = TypeVar("T")
MAX_CHARACTERS = 1_000_000
_MARKUP = re.compile(r"https?://\S+|www\.\S+|(?<!\w)@\w+|</?[a-zA-Z][^<>]{0,200}>")


def check_text(text: str, where: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise UserError(f"{where} has {len(text):,} characters, over the limit of {MAX_CHARACTERS:,}. Split it.")
    if re.search("[\ud800-\udfff]", text):
        raise UserError(f"{where} is not valid Unicode. Give it as UTF-8.")


def clean(text: str) -> str:
    """The paper's cleaning: no mentions, links, HTML tags, symbols (such as emoji) or double spaces."""
    kept = (
        " " if unicodedata.category(character)[0] in "SC" or character == "\ufe0f" else character
        for character in _MARKUP.sub(" ", text)
    )
    return " ".join("".join(kept).split())


def normalize(text: str) -> str:
    """What BERTAgent's own package does to a text before scoring it."""
    from ftfy import fix_text

    return fix_text(" ".join(text.split()))


def segments(text: str, tokenizer: Tokenizer) -> list[Span]:
    """Consecutive pieces that cover the text and each fit the model: cut at a sentence, else a word, else a token."""
    encoding = tokenizer.encode(text)
    if len(encoding.ids) <= tokenizer.limit:
        return [(0, len(text))]
    room = tokenizer.limit - (len(encoding.ids) - len(encoding.content))
    token_starts = [start for start, _ in encoding.offsets]
    sentence_starts = [start for start, _ in sentence_spans(text)]
    word_starts = [match.end() for match in re.finditer(r"\s+", text)]

    def cuts(start: int) -> Iterator[int]:
        beyond = bisect_left(token_starts, start) + room
        reach = token_starts[beyond] if beyond < len(token_starts) else len(text)
        if reach == len(text):
            yield reach
        for places in (sentence_starts, word_starts, token_starts):
            yield from reversed(places[bisect_right(places, start) : bisect_right(places, reach)])
        yield start + 1

    spans, start = [], 0
    while start < len(text):
        # A piece may take more tokens alone than it did in context, so each is encoded again.
        end = next(cut for cut in cuts(start) if len(tokenizer.encode(text[start:cut]).ids) <= tokenizer.limit)
        spans.append((start, end))
        start = end
    return spans


def sample_evenly(
    items: Sequence[T], kind: Callable[[T], Hashable], *, per_kind: int | None, limit: int | None, seed: int
) -> list[T]:
    """A seeded sample, in the items' order: at most `per_kind` of each kind, and at most `limit` in all.

    With `per_kind`, the kinds take turns, so a `limit` keeps the sample even. A larger sample holds the smaller.
    """
    order = list(range(len(items)))
    random.Random(seed).shuffle(order)
    if per_kind is not None:
        seen: defaultdict[Hashable, int] = defaultdict(int)
        turn = {}
        for index in order:
            seen[kind(items[index])] += 1
            turn[index] = seen[kind(items[index])]
        order = sorted((index for index in order if turn[index] <= per_kind), key=turn.__getitem__)
    return [items[index] for index in sorted(order[:limit])]
