"""Greedy decoding in batches. The prompt that they share is computed and stored once, and kept between calls."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from os.path import commonprefix
from typing import TYPE_CHECKING, Any, Protocol

import torch
from torch import Tensor

from glare_ray.errors import UserError
from glare_ray.nl2sql.model.cache import SharedCache
from glare_ray.nl2sql.model.packing import tokenize

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerBase


class Constraint(Protocol):
    """Limits what one sequence may write."""

    def allowed(self) -> Tensor | None:
        """A boolean mask over the vocabulary for the next token; None allows all. A short mask is padded with False."""
        ...

    def advance(self, token: int) -> bool:
        """Takes the chosen token. True ends the sequence."""
        ...


@dataclass
class Completion:
    text: str = ""
    tokens: list[int] = field(default_factory=list)
    logprobs: list[float] = field(default_factory=list)
    """Of each token under the model itself, before any constraint."""
    finished: bool = False
    """False when it ran into `max_tokens`."""


class Decoder:
    def __init__(self, model: Any, tokenizer: PreTrainedTokenizerBase, batch_size: int = 64) -> None:
        self.model, self.tokenizer, self.batch_size = model, tokenizer, batch_size
        ends = model.generation_config.eos_token_id
        self._ends = {tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])}
        self._cache = SharedCache(model.device)

    @torch.inference_mode()
    def complete(
        self,
        prompts: Sequence[str],
        *,
        stop: str | None = None,
        max_tokens: int = 160,
        constraints: Sequence[Constraint | None] | None = None,
    ) -> list[Completion]:
        """Continues each prompt up to and including `stop`, or to the end-of-text token."""
        encoded = tokenize(self.tokenizer, prompts)
        limit = self.model.config.max_position_embeddings
        if (longest := max(map(len, encoded), default=0)) + max_tokens > limit:
            raise UserError(f"A prompt of {longest:,} tokens leaves no room to answer: the model reads {limit:,}.")
        completions = [Completion() for _ in prompts]
        for start in range(0, len(prompts), self.batch_size):
            batch = slice(start, start + self.batch_size)
            limits = constraints[batch] if constraints else [None] * len(encoded[batch])
            self._decode(encoded[batch], completions[batch], limits, stop, max_tokens)
        return completions

    def _decode(
        self,
        prompts: list[list[int]],
        completions: list[Completion],
        constraints: Sequence[Constraint | None],
        stop: str | None,
        max_tokens: int,
    ) -> None:
        cache = self._cache
        shared: list[int] = commonprefix([prompt[:-1] for prompt in prompts])  # type: ignore[assignment]
        try:
            if missing := cache.reuse(shared):
                cache.start(1, len(missing))
                self._forward([missing])
                cache.share(missing)
            pending = [prompt[len(shared) :] for prompt in prompts]
            cache.start(len(prompts), max(map(len, pending)) + max_tokens)
            active = list(zip(completions, constraints, strict=True))
            for _ in range(max_tokens):
                self._choose(self._forward(pending), active, stop)
                if not (rows := cache.keep([not completion.finished for completion, _ in active])):
                    break
                active = [active[row] for row in rows]
                pending = [completion.tokens[-1:] for completion, _ in active]
        finally:
            cache.release()
        for completion in completions:
            completion.text = self._text(completion.tokens)

    def _forward(self, pending: list[list[int]]) -> Tensor:
        """Feeds each row its pending tokens, without padding, and returns the logits after each row's last."""
        positions, last = self._cache.feed([len(tokens) for tokens in pending])
        tokens = torch.tensor([[token for tokens in pending for token in tokens]], device=self.model.device)
        output = self.model(
            input_ids=tokens, position_ids=positions[None], logits_to_keep=last, use_cache=False, layout=self._cache
        )
        return output.logits.flatten(0, -2).float()

    def _choose(self, logits: Tensor, active: list[tuple[Completion, Constraint | None]], stop: str | None) -> None:
        logprobs = logits.log_softmax(-1)
        for row, (_, constraint) in enumerate(active):
            if constraint is not None and (allowed := constraint.allowed()) is not None:
                logprobs[row, len(allowed) :] = -torch.inf
                logprobs[row, : len(allowed)].masked_fill_(~allowed.to(logits.device), -torch.inf)
        best, tokens = logprobs.max(-1)
        for (completion, constraint), token, logprob in zip(active, tokens.tolist(), best.tolist(), strict=True):
            completion.tokens.append(token)
            completion.logprobs.append(logprob)
            completion.finished = (
                token in self._ends
                or (constraint is not None and constraint.advance(token))
                or (stop is not None and stop in self._text(completion.tokens[-len(stop.encode()) :]))
            )

    def _text(self, tokens: list[int]) -> str:
        return str(self.tokenizer.decode(tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False))
