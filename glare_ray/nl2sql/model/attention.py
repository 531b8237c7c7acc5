"""Attention for tokens that are not laid out as a padded batch. A layout says which token sees which."""

from __future__ import annotations

from typing import Any, Protocol

from torch import Tensor, nn
from transformers import AttentionInterface

IMPLEMENTATION = "glare_layout"
FAMILIES = ("llama", "mistral", "qwen2", "qwen3", "gemma2")
"""Those whose attention has no feature beyond what `Layout.attend` is told of."""


class Layout(Protocol):
    def attend(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float, window: int | None, cap: float | None
    ) -> Tensor:
        """Inputs are (batch, heads, tokens, width), and the result is (batch, tokens, heads, width)."""
        ...


def soft_cap(scores: Tensor, cap: float | None) -> Tensor:
    return scores if cap is None else (scores / cap).tanh() * cap


def _attention(
    module: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    _mask: None,
    *,
    layout: Layout,
    scaling: float,
    sliding_window: int | None = None,
    softcap: float | None = None,
    **_: Any,
) -> tuple[Tensor, None]:
    layer: Any = module.layer_idx
    return layout.attend(layer, query, key, value, scaling, sliding_window, softcap), None


AttentionInterface.register(IMPLEMENTATION, _attention)
