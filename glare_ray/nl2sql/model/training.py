"""The fine-tuning loop. Its result does not depend on the micro-batch, the number of ranks or interruptions."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import torch

from glare_ray.errors import Interrupted, UserError
from glare_ray.nl2sql.model.backend import Backend
from glare_ray.nl2sql.model.dropout import KeyedDropout
from glare_ray.nl2sql.model.packing import Encoded, PrefixTree, encode, fence_loss

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerBase

    from glare_ray.nl2sql.recipe import Example

_WARMUP = 0.05


@dataclass(frozen=True, kw_only=True)
class Schedule:
    batch_size: int
    micro_batch: int
    learning_rate: float
    seed: int = 0
    validations: int = 2
    """How many times the validation loss is measured, evenly spaced and ending with the last step."""
    checkpoint_seconds: float = 60


def learning_rate(step: int, steps: int, peak: float) -> float:
    """Linear warm-up, then linear decay. Steps count from 1."""
    warmup = math.ceil(_WARMUP * steps)
    return peak * min(step / warmup, (steps - step + 1) / (steps - warmup + 1))


class Trainer:
    def __init__(self, model: Any, tokenizer: PreTrainedTokenizerBase, schedule: Schedule, backend: Backend) -> None:
        self._tokenizer, self._schedule, self._backend = tokenizer, schedule, backend
        self._device, self._dtype = model.device, model.get_input_embeddings().weight.dtype
        self._dropout = KeyedDropout(model, model.peft_config["default"].lora_dropout, self._dtype)
        self._model = backend.prepare(model, partial(torch.optim.AdamW, weight_decay=0.0, fused=True))

    def fit(
        self,
        training: Sequence[Example],
        validation: Sequence[Example],
        scratch: Path,
        progress: Callable[..., None],
        stopping: Callable[[], bool],
    ) -> list[dict[str, Any]]:
        """One pass over `training`, from the checkpoint in `scratch` if there is one. Returns a row for each step."""
        schedule, backend = self._schedule, self._backend
        steps = math.ceil(len(training) / schedule.batch_size)
        validate_at = {math.ceil(steps * (part + 1) / schedule.validations) for part in range(schedule.validations)}
        curve: list[dict[str, Any]] = (backend.load(scratch) or {"curve": []})["curve"]
        saved = time.monotonic()
        for step in range(len(curve) + 1, steps + 1):
            started, seen = time.monotonic(), min(step * schedule.batch_size, len(training))
            rate = learning_rate(step, steps, schedule.learning_rate)
            loss = self.accumulate(training[(step - 1) * schedule.batch_size : seen], step)
            if not math.isfinite(loss):
                raise UserError(f"The loss became {loss} at step {step}. Lower `learning_rate`.")
            backend.step(rate)
            row = {"step": step, "examples": seen, "learning_rate": rate, "loss": loss}
            row["seconds"] = time.monotonic() - started
            if validation and step in validate_at:
                row["validation_loss"] = self.validation_loss(validation)
            curve.append(row)
            # Ranks' clocks differ, and all must agree on whether to save or stop.
            stop = backend.total(float(stopping()))
            if backend.total(float(time.monotonic() - saved >= schedule.checkpoint_seconds)) or stop or step == steps:
                backend.save(scratch, {"curve": curve})
                saved = time.monotonic()
            progress(done=step, total=steps, loss=loss)
            if stop:
                raise Interrupted
        return curve

    def accumulate(self, examples: Sequence[Example], step: int) -> float:
        """Leaves the gradient of the batch's mean loss per target token, and returns that loss."""
        self._model.train()
        self._dropout.draw(self._schedule.seed * 1_000_003 + step, self._device)
        batch = encode(self._tokenizer, examples)
        passes, total = self._passes(batch), 0.0
        for index, (part, weight) in enumerate(passes, 1):
            loss = self._loss(part) * weight
            self._backend.backward(loss, last=index == len(passes))
            total += loss.item()
        return self._backend.total(total)

    @torch.no_grad()
    def validation_loss(self, examples: Sequence[Example]) -> float:
        self._model.eval()
        passes = self._passes(encode(self._tokenizer, examples))
        return self._backend.total(sum(self._loss(part).item() * weight for part, weight in passes))

    def _passes(self, batch: list[Encoded]) -> list[tuple[list[Encoded], float]]:
        """This rank's micro-batches. All ranks make as many passes, so one that runs out repeats work at weight 0."""
        rank, ranks, size = self._backend.rank, self._backend.world_size, self._schedule.micro_batch
        weight = 1 / sum(len(example.target) for example in batch)
        ordered = sorted(batch, key=lambda example: example.prompt)  # Neighbours share the most tokens.
        share = math.ceil(len(batch) / ranks)
        mine = ordered[rank * share : (rank + 1) * share]
        parts = [mine[start : start + size] for start in range(0, share, size)]
        return [(part, weight) if part else (batch[:1], 0.0) for part in parts]

    def _loss(self, examples: list[Encoded]) -> torch.Tensor:
        tree = PrefixTree(examples, self._device)
        self._dropout.hashes = tree.hashes
        with torch.autocast(self._device.type, torch.bfloat16, enabled=self._dtype == torch.bfloat16):
            return fence_loss(self._model, tree)
