"""Has the model write a program, which llguidance keeps within the grammar and this question's own letters."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import torch
from llguidance import LLMatcher, LLTokenizer
from llguidance.hf import from_tokenizer

from glare_ray.nl2sql.grounded.program import grammar

if TYPE_CHECKING:
    from glare_ray.nl2sql.grounded.linking import Linked
    from glare_ray.nl2sql.model.decoding import Decoder

END = "\n"
_MAX_TOKENS = 48


@dataclass(frozen=True)
class Draft:
    program: str = ""
    probability: float = 0.0
    """Under the model itself, so a token that the grammar forced counts against it."""


def prompt(text: str) -> str:
    return f"Question: {text} ="


@lru_cache(maxsize=2)
def _tokens(tokenizer: Any) -> LLTokenizer:
    return from_tokenizer(tokenizer)


class GrammarConstraint:
    def __init__(self, tokenizer: Any, lark: str) -> None:
        self._matcher = LLMatcher(_tokens(tokenizer), LLMatcher.grammar_from_lark(lark))
        assert not self._matcher.is_error(), self._matcher.get_error()

    def allowed(self) -> torch.Tensor:
        return torch.frombuffer(bytearray(self._matcher.compute_logit_bias()), dtype=torch.uint8) > 0

    def advance(self, token: int) -> bool:
        self._matcher.consume_token(token)
        return self._matcher.is_stopped()


def decode(decoder: Decoder, questions: Sequence[Linked], *, constrain: bool) -> list[Draft]:
    """Questions that read the same once linked are decoded once."""
    keys = [(prompt(question.text), grammar(question.symbols)) for question in questions]
    distinct = list(dict.fromkeys(key for key, question in zip(keys, questions, strict=True) if not question.problem))
    completions = decoder.complete(
        [text for text, _ in distinct],
        stop=END,
        max_tokens=_MAX_TOKENS,
        constraints=[GrammarConstraint(decoder.tokenizer, lark) if constrain else None for _, lark in distinct],
    )
    drafts = {
        key: Draft(completion.text.strip(), math.exp(sum(completion.logprobs)))
        for key, completion in zip(distinct, completions, strict=True)
        if completion.finished
    }
    return [drafts.get(key, Draft()) for key in keys]
