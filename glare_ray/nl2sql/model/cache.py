"""Keys and values for decoding: one copy for the shared prompt, and a row for the rest of each sequence."""

from __future__ import annotations

from os.path import commonprefix

import torch
from torch import Tensor

from glare_ray.nl2sql.model.attention import soft_cap


class SharedCache:
    """Tensors here hold keys and values stacked: (2, heads, tokens, width), and (2, rows, heads, tokens, width)."""

    def __init__(self, device: torch.device) -> None:
        self._device = device
        self._prefix: list[int] = []
        self._shared: dict[int, Tensor] = {}
        self._own: dict[int, Tensor] = {}

    def reuse(self, prefix: list[int]) -> list[int]:
        """Keeps what is stored of `prefix`, and returns the rest."""
        kept = len(commonprefix([self._prefix, prefix]))
        self._prefix = prefix[:kept]
        self._shared = {layer: stored[:, :, :kept].contiguous() for layer, stored in self._shared.items() if kept}
        return prefix[kept:]

    def share(self, tokens: list[int]) -> None:
        """Moves the only row, which was fed `tokens`, to the end of the shared prefix."""
        self._shared = {
            layer: torch.cat([self._shared[layer], own[:, 0]], dim=2) if self._prefix else own[:, 0]
            for layer, own in self._own.items()
        }
        self._prefix = self._prefix + tokens

    def start(self, rows: int, capacity: int) -> None:
        self._own, self._capacity = {}, capacity
        self._lengths = torch.zeros(rows, dtype=torch.long, device=self._device)

    def release(self) -> None:
        self._own = {}

    def keep(self, wanted: list[bool]) -> list[int]:
        """Drops rows by moving the last ones into their places. Returns the old number of each row that is left."""
        rows = list(range(sum(wanted)))
        if len(rows) < len(wanted):
            holes = [row for row in rows if not wanted[row]]
            moved = [row for row in range(len(rows), len(wanted)) if wanted[row]]
            for hole, row in zip(holes, moved, strict=True):
                rows[hole] = row
                for own in self._own.values():
                    own[:, hole] = own[:, row]
            self._lengths = self._lengths[rows]
        return rows

    def feed(self, counts: list[int]) -> tuple[Tensor, Tensor]:
        """Prepares a pass with `counts` new tokens a row. Returns their positions and the index of each row's last."""
        new = torch.tensor(counts, device=self._device)
        slots = torch.arange(max(counts), device=self._device)
        self._row, self._slot = (slots < new[:, None]).nonzero(as_tuple=True)
        self._offsets = self._lengths[:, None] + slots
        self._offset = self._offsets[self._row, self._slot]
        self._lengths = self._lengths + new
        self._span = int(self._lengths.max())
        self._masks: dict[int | None, Tensor] = {}
        return len(self._prefix) + self._offset, new.cumsum(0) - 1

    def attend(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float, window: int | None, cap: float | None
    ) -> Tensor:
        (rows, slots), heads, width, prefix = self._offsets.shape, key.shape[1], key.shape[3], len(self._prefix)
        if layer not in self._own:
            self._own[layer] = value.new_zeros(2, rows, heads, self._capacity, width)
        own = self._own[layer][:, :rows, :, : self._span]
        own[:, self._row, :, self._offset] = torch.stack([key[0], value[0]]).permute(2, 0, 1, 3)

        padded = query.new_zeros(rows, slots, query.shape[1], width)
        padded[self._row, self._slot] = query[0].transpose(0, 1) * scale
        # (heads, rows, queries, width), where the queries of a row are its slots times the heads in a group.
        queries = padded.view(rows, slots, heads, -1, width).permute(2, 0, 1, 3, 4).flatten(2, 3)
        scores = (queries.transpose(0, 1) @ own[0].mT).transpose(0, 1)
        if prefix:
            shared = self._shared[layer]
            scores = torch.cat([(queries.flatten(1, 2) @ shared[0].mT).unflatten(1, (rows, -1)), scores], dim=-1)
        scores = soft_cap(scores, cap).unflatten(2, (slots, -1)) + self._mask(window, query.dtype)
        weights = scores.flatten(2, 3).softmax(-1)
        output = (weights[..., prefix:].transpose(0, 1) @ own[1]).transpose(0, 1)
        if prefix:
            output = output + (weights[..., :prefix].flatten(1, 2) @ shared[1]).unflatten(1, (rows, -1))
        output = output.unflatten(2, (slots, -1)).permute(1, 2, 0, 3, 4)
        return output[self._row, self._slot].flatten(1, 2)[None]

    def _mask(self, window: int | None, dtype: torch.dtype) -> Tensor:
        if window not in self._masks:
            distance = self._offsets[:, :, None, None] - torch.arange(
                -len(self._prefix), self._span, device=self._device
            )
            hidden = distance < 0 if window is None else (distance < 0) | (distance >= window)
            self._masks[window] = torch.zeros_like(hidden, dtype=dtype).masked_fill(hidden, torch.finfo(dtype).min)
        return self._masks[window]
