"""A ResNet's early layers, recomputed only where an input differs from another that was already computed.

The search adds one object to a set, which changes a small part of the image. Outputs change by fp32 rounding only.
"""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn

_EARLY_STAGES = 2
"""After these, one object's reach is most of the image."""
_CROP_SIZES = 7
"""Along each side. oneDNN compiles a kernel for every shape, so crops come in few."""


@dataclass(frozen=True)
class _Block:
    """Output j depends on the inputs within `radius` of `stride * j`."""

    run: nn.Module
    stride: int
    radius: int

    @classmethod
    def of(cls, module: nn.Module, longest_path: nn.Module) -> "_Block":
        stride, radius = 1, 0
        for layer in longest_path.modules():
            if hasattr(layer, "kernel_size"):
                size, step = (int(torch.tensor(value).max()) for value in (layer.kernel_size, layer.stride))
                stride, radius = stride * step, radius + stride * (size // 2)
        return cls(module, stride, radius)

    def spans(self, changed: slice, side: int) -> tuple[slice, slice, slice]:
        """Along one side: the inputs to read, the outputs that change, and where those lie in the crop's output."""
        stride, radius = self.stride, self.radius
        first = max(0, -((radius - changed.start) // stride))
        last = min(side - 1, changed.stop - 1 + radius) // stride
        start, grain = max(0, first * stride - radius) // stride * stride, -(-side // _CROP_SIZES)
        length = -(-(last * stride + radius + 1 - start) // grain) * grain
        stop = min(side, start + length)
        start = min(start, max(0, stop - length) // stride * stride)
        return slice(start, stop), slice(first, last + 1), slice(first - start // stride, last + 1 - start // stride)


class Patcher:
    """`logits(features(anchor, pixels))` is the model's output. It is quick when `pixels` is mostly like `anchor`."""

    def __init__(self, model: Any) -> None:
        stem, stages = model.resnet.embedder, model.resnet.encoder.stages
        layers = [layer for stage in stages[:_EARLY_STAGES] for layer in stage.layers]
        self._blocks = [_Block.of(stem, stem), *(_Block.of(layer, layer.layer) for layer in layers)]
        self.logits = nn.Sequential(*stages[_EARLY_STAGES:], model.resnet.pooler, model.classifier)
        self._states: list[Tensor] = []
        """The last anchor, and each block's output for it."""

    def features(self, anchor_1CHW: Tensor, pixels_1CHW: Tensor) -> Tensor:
        if self._states and self._states[0].shape == anchor_1CHW.shape:
            self._update(anchor_1CHW)
        else:
            self._states = [anchor_1CHW.clone()]
            for block in self._blocks:
                self._states.append(block.run(self._states[-1]))
        overwritten = self._update(pixels_1CHW)
        features = self._states[-1].clone()
        for window, before in overwritten:
            window.copy_(before)
        return features

    def _update(self, pixels: Tensor) -> list[tuple[Tensor, Tensor]]:
        """Brings the states up to date with new pixels. Returns each window that it wrote, with its old values."""
        changed_HW = (pixels != self._states[0]).any(1)[0]
        if not changed_HW.any():
            return []
        rows, columns = (slice(int(at[0]), int(at[-1]) + 1) for at in (changed_HW.any(d).nonzero() for d in (1, 0)))
        patch, overwritten = pixels[..., rows, columns], []
        for state, block in zip(self._states, [*self._blocks, None], strict=True):
            window = state[..., rows, columns]
            overwritten.append((window, window.clone()))
            window.copy_(patch)
            if block:
                read_rows, rows, inner_rows = block.spans(rows, state.shape[-2])
                read_columns, columns, inner_columns = block.spans(columns, state.shape[-1])
                crop = state[..., read_rows, read_columns].contiguous(memory_format=torch.channels_last)
                patch = block.run(crop)[..., inner_rows, inner_columns]
        return overwritten
