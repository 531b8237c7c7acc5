"""A sequence classifier or regressor, seen as the paper's F: a function of word embeddings."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from torch import Tensor, nn

from glare_ray.attribution.kernels import accelerate
from glare_ray.attribution.loading import Checkpoint, load_network, load_tokenizer
from glare_ray.errors import UserError

if TYPE_CHECKING:
    from glare_ray.attribution.settings import Baseline

_BATCH_TOKENS = {"cpu": 384, "cuda": 8192}  # bounds memory, whatever N and the number of texts


class Classifier:
    def __init__(self, checkpoint: Checkpoint, device: str = "cpu", precision: str = "fp32") -> None:
        self.tokenizer = load_tokenizer(checkpoint)
        model, missing = load_network(checkpoint, dtype=torch.bfloat16 if precision == "bf16" else torch.float32)
        if missing:
            raise UserError(
                f"'{checkpoint.source}' is not a trained classifier: it lacks {min(missing)}. "
                "Name a fine-tuned model, or train this one with the `fit` task."
            )
        self.model = model.to(device).eval().requires_grad_(False)
        accelerate(self.model)
        self.device = torch.device(device)
        self.shrink = 1
        """Divides the size of batches."""
        self._table = model.get_input_embeddings()
        self._readers = [m for m in model.modules() if isinstance(m, nn.Embedding) and m.weight is self._table.weight]

    def embed(self, ids: Tensor) -> Tensor:
        return self._table(ids).float()

    def baseline(self, name: Baseline) -> Tensor:
        """The embedding that stands in for each of a text's own tokens (section 2.1)."""
        if name == "mean":
            return self._mean_embedding
        if name == "zero":
            return torch.zeros(self._table.embedding_dim, device=self.device)
        token = self.tokenizer.backend.mask_token_id if name == "mask" else self.tokenizer.backend.pad_token_id
        if token is None:
            raise UserError(f"This model has no {name} token. Use the zero or the mean baseline.")
        return self.embed(torch.tensor(token, device=self.device))

    @cached_property
    def _mean_embedding(self) -> Tensor:
        ids = torch.arange(self._table.num_embeddings, device=self.device)
        return torch.stack([self.embed(part).sum(0) for part in ids.split(4096)]).sum(0) / len(ids)

    def batches(self, lengths: Sequence[int]) -> Iterator[list[int]]:
        """Indices of inputs to run together: of like length, and bounded in tokens."""
        most = _BATCH_TOKENS.get(self.device.type, 1024) // self.shrink
        slack = 1.0 if self.device.type == "cpu" else 0.75  # a CPU gains nothing from a fuller batch that pads
        can_pad = self.model.config.pad_token_id is not None
        batch: list[int] = []
        for index in sorted(range(len(lengths)), key=lambda i: -lengths[i]):
            width = lengths[batch[0]] if batch else 0
            if batch and (not can_pad or (len(batch) + 1) * width > most or lengths[index] < slack * width):
                yield batch
                batch = []
            batch.append(index)
        if batch:
            yield batch

    def pad(self, inputs: Sequence[Sequence[int]]) -> tuple[Tensor, Tensor]:
        """Token ids and attention mask."""
        width = max(map(len, inputs))
        if not all(inputs):
            raise UserError("This model adds no special tokens, so it cannot score an empty text.")
        ids = [[*row, *[self.model.config.pad_token_id] * (width - len(row))] for row in inputs]
        mask = [[1] * len(row) + [0] * (width - len(row)) for row in inputs]
        return torch.tensor(ids, device=self.device), torch.tensor(mask, device=self.device)

    def output(self, embeddings: Tensor, ids: Tensor, mask: Tensor, targets: Tensor) -> Tensor:
        """F. The model still receives `ids`, so positions and pooling are those of the real text."""

        def substitute(_: nn.Module, inputs: Any, looked_up: Tensor) -> Tensor:
            # The decoder of an encoder-decoder reads the same text, one place later.
            start = 0 if torch.equal(inputs[0][:, : ids.shape[1]], ids) else 1
            moved = embeddings[:, : looked_up.shape[1] - start].to(looked_up.dtype)
            return torch.cat([looked_up[:, :start], moved, looked_up[:, start + moved.shape[1] :]], dim=1)

        hooks = [reader.register_forward_hook(substitute) for reader in self._readers]
        try:
            logits = self.model(input_ids=ids, attention_mask=mask).logits.float()
        finally:
            for hook in hooks:
                hook.remove()
        if not torch.isfinite(logits).all():
            raise UserError("The model's output is not finite. Check its weights, or use `precision: fp32`.")
        return margin(logits, targets)

    @torch.no_grad()
    def scores(self, inputs: Sequence[Sequence[int]], target: int) -> np.ndarray:
        """F of whole inputs."""
        scores = np.empty(len(inputs))
        for batch in self.batches([len(ids) for ids in inputs]):
            ids, mask = self.pad([inputs[i] for i in batch])
            targets = torch.full((len(batch),), target, device=self.device)
            scores[batch] = self.output(self.embed(ids), ids, mask, targets).cpu().numpy()
        return scores


def margin(logits: Tensor, targets: Tensor) -> Tensor:
    """The only output, or the target's logit minus the mean of the others."""
    if logits.shape[1] == 1:
        return logits[:, 0]
    own = logits.gather(1, targets[:, None])[:, 0]
    return own - (logits.sum(1) - own) / (logits.shape[1] - 1)


load_classifier = lru_cache(maxsize=1)(Classifier)
