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

_BLOCK = 256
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
            shared = len(commonprefix([previous, inputs]))  # type: ignore[list-item]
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
        outputs = []
        # Rotary embeddings may have widened the queries and keys.
        query, key = query.to(value.dtype), key.to(value.dtype)
        for queries, (seen, mask) in zip(query.split(_BLOCK, dim=2), self._blocks[window], strict=True):
            keys, values = key.index_select(2, seen), value.index_select(2, seen)
            if cap is None:
                output = F.scaled_dot_product_attention(queries, keys, values, mask, scale=scale, enable_gqa=True)
            else:
                grouped = queries.unflatten(1, (keys.shape[1], -1))
                scores = soft_cap(grouped @ keys[:, :, None].mT * scale, cap) + mask
                output = (scores.softmax(-1, dtype=torch.float32).to(values.dtype) @ values[:, :, None]).flatten(1, 2)
            outputs.append(output.transpose(1, 2))
        return torch.cat(outputs, dim=1)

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
    return F.cross_entropy(logits.flatten(0, -2).float(), tree.labels, reduction="sum")
