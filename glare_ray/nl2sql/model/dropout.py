"""LoRA dropout whose masks depend on the step and the token, not on how a batch is split across passes or ranks."""

from __future__ import annotations

import torch
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn

_ROWS = 1021


class KeyedDropout:
    """Each step draws a table of masks, and each token looks its mask up by the hash of its path.

    That is also far cheaper on a CPU than a random number for every input of every adapter.
    """

    def __init__(self, model: nn.Module, rate: float, dtype: torch.dtype) -> None:
        self._rate, self._dtype = rate, dtype
        layers = [module for module in model.modules() if isinstance(module, LoraLayer)] if rate else []
        self._widths = sorted({layer.in_features for layer in layers})
        self.tables: dict[int, Tensor] = {}
        self.hashes = torch.empty(0)
        """Set before each pass, to the hashes of its tokens."""
        for salt, layer in enumerate(layers):
            layer.lora_dropout["default"] = _Lookup(self, salt)

    def draw(self, seed: int, device: torch.device | str) -> None:
        generator = torch.Generator().manual_seed(seed)
        for width in self._widths:
            kept = torch.rand(_ROWS, width, generator=generator) >= self._rate
            self.tables[width] = (kept / (1 - self._rate)).to(device, self._dtype)


class _Lookup(nn.Module):
    def __init__(self, source: KeyedDropout, salt: int) -> None:
        super().__init__()
        self._source, self._salt = source, salt

    def forward(self, inputs: Tensor) -> Tensor:
        if not self.training:
            return inputs
        rows = (self._source.hashes + self._salt) % _ROWS
        return inputs * self._source.tables[inputs.shape[-1]].index_select(0, rows)
