"""A batch as a prefix tree: tokens that examples share, above all the prompt, are computed once, with no padding."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from os.path import commonprefix
from typing import TYPE_CHECKING

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from glare_ray.nl2sql.model.attention import soft_cap

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerBase

    from glare_ray.nl2sql.recipe import Example

_BLOCK = 128
_LOSS_ROWS = 32
_MODULUS = 2**31 - 1


@dataclass(frozen=True)
class Encoded:
    prompt: list[int]
    target: list[int]


def tokenize(tokenizer: PreTrainedTokenizerBase, texts: Sequence[str]) -> list[list[int]]:
    return tokenizer(list(texts), add_special_tokens=False, return_attention_mask=False)["input_ids"] if texts else []


def encode(tokenizer: PreTrainedTokenizerBase, examples: Sequence[Example]) -> list[Encoded]:
    """Prompt and target are tokenised apart, as they are when decoding, so the fence is never searched for."""
    prompts = tokenize(tokenizer, [example.prompt for example in examples])
    targets = tokenize(tokenizer, [example.target for example in examples])
    return [Encoded(prompt, target) for prompt, target in zip(prompts, targets, strict=True)]


class PrefixTree:
    """Nodes are in depth-first order, so node j is on the path to node i exactly when j <= i < end[j]."""

    def __init__(self, examples: Sequence[Encoded], device: torch.device | str) -> None:
        tokens: list[int] = []
        positions: list[int] = []
        hashes: list[int] = []
        sources: list[int] = []
        labels: list[int] = []
        ends: dict[int, int] = {}
        path: list[int] = []
        previous: list[int] = []
        for example in sorted(examples, key=lambda example: example.prompt + example.target):
            inputs = (example.prompt + example.target)[:-1]
            shared = len(commonprefix([previous, inputs]))
            ends.update(dict.fromkeys(path[shared:], len(tokens)))
            del path[shared:]
            for position in range(shared, len(inputs)):
                hashes.append(((hashes[path[-1]] if path else 0) * 48271 + inputs[position] + 1) % _MODULUS)
                path.append(len(tokens))
                tokens.append(inputs[position])
                positions.append(position)
            sources += path[len(example.prompt) - 1 :]
            labels += example.target
            previous = inputs

        self.tokens = torch.tensor(tokens, device=device)
        self.positions = torch.tensor(positions, device=device)
        self.hashes = torch.tensor(hashes, device=device)
        """Of the path to each node: the same in whichever batch the node appears."""
        self.sources = torch.tensor(sources, device=device)
        """The node that predicts each label."""
        self.labels = torch.tensor(labels, device=device)
        self._ends = torch.tensor([ends.get(node, len(tokens)) for node in range(len(tokens))], device=device)
        self._blocks: dict[int | None, list[tuple[Tensor, Tensor]]] = {}

    def attend(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float, window: int | None, cap: float | None
    ) -> Tensor:
        """Each block of nodes meets only its own ancestors, so the cost is linear in the number of examples."""
        if window not in self._blocks:
            self._blocks[window] = self._plan(window, value.dtype)
        heads, outputs = key.shape[1], []
        # Plain products, since on a CPU they run three times as fast as the fused kernel's backward pass in bf16.
        grouped = (query[0] * scale).to(value.dtype).unflatten(0, (heads, -1))
        stacked = torch.cat([key.to(value.dtype), value])
        for queries, (seen, mask) in zip(grouped.split(_BLOCK, dim=2), self._blocks[window], strict=True):
            keys, values = stacked.index_select(2, seen)
            scores = soft_cap(queries.flatten(1, 2) @ keys.mT, cap).unflatten(1, (-1, len(mask))) + mask
            output = scores.softmax(-1).flatten(1, 2) @ values
            outputs.append(output.view(-1, len(mask), output.shape[-1]).transpose(0, 1))
        return torch.cat(outputs)[None]

    def _plan(self, window: int | None, dtype: torch.dtype) -> list[tuple[Tensor, Tensor]]:
        nodes = torch.arange(len(self.tokens), device=self.tokens.device)
        blocks = []
        for block in nodes.split(_BLOCK):
            seen = nodes[(nodes <= block[-1]) & (self._ends > block[0])]
            visible = (seen <= block[:, None]) & (block[:, None] < self._ends[seen])
            if window is not None:
                visible &= self.positions[block, None] - self.positions[seen] < window
            blocks.append((seen, torch.zeros_like(visible, dtype=dtype).masked_fill(~visible, -torch.inf)))
        return blocks


def fence_loss(model: nn.Module, tree: PrefixTree) -> Tensor:
    """Cross-entropy summed over the target tokens. Logits are computed for those alone."""
    logits = model(
        input_ids=tree.tokens[None],
        position_ids=tree.positions[None],
        logits_to_keep=tree.sources,
        use_cache=False,
        layout=tree,
    ).logits
    # In pieces, so that each fp32 copy of the logits stays in the cache.
    pieces = zip(logits.flatten(0, -2).split(_LOSS_ROWS), tree.labels.split(_LOSS_ROWS), strict=True)
    return torch.stack([F.cross_entropy(piece.float(), labels, reduction="sum") for piece, labels in pieces]).sum()
