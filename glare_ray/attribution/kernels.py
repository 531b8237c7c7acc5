"""Cheaper arithmetic for the BERT family. Outputs and gradients change by fp32 rounding only."""

from typing import Any

import torch
from torch import Tensor, nn

_FAMILY = {"bert", "roberta", "xlm-roberta", "camembert", "distilbert"}
_TYPICAL_ROWS = 256


def accelerate(model: Any) -> None:
    """Rewire a frozen sequence classifier in place. Other architectures are left as they are."""
    if model.config.model_type not in _FAMILY:
        return
    _keep_first_position(model)
    if model.device.type == "cpu" and model.dtype == torch.float32 and _has_onednn():
        for parent in list(model.base_model.modules()):
            for name, child in parent.named_children():
                if type(child) is nn.Linear:
                    setattr(parent, name, _PackedLinear(child))


def _has_onednn() -> bool:
    return torch.backends.mkldnn.is_available() and torch.backends.cpu.get_cpu_capability().startswith("AVX")


def _keep_first_position(model: Any) -> None:
    """The head reads position 0 alone, so after the last attention no other position can reach the output."""
    if model.config.model_type == "distilbert":
        last = model.base_model.transformer.layer[-1]
        entries = [last.attention.out_lin, last.sa_layer_norm]
    else:
        entries = [model.base_model.encoder.layer[-1].attention.output]
    for module in entries:
        module.register_forward_pre_hook(lambda _, inputs: tuple(states[:, :1] for states in inputs))


class _PackedLinear(nn.Module):
    """A frozen linear layer on oneDNN, with its weight laid out once for each direction.

    torch sends fp32 products to MKL, which repacks the weight on every call and leaves AVX-512 idle on AMD.
    """

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        pack = torch.ops.mkldnn._reorder_linear_weight
        self.packed = pack(linear.weight.detach(), _TYPICAL_ROWS)
        self.transposed = pack(linear.weight.detach().T.contiguous(), _TYPICAL_ROWS)
        self.bias = None if linear.bias is None else linear.bias.detach().clone()

    def forward(self, inputs: Tensor) -> Tensor:
        return _Product.apply(inputs, self)


def _linear(inputs: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
    return torch.ops.mkldnn._linear_pointwise(inputs.contiguous(), weight, bias, "none", [], "")


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, inputs: Tensor, layer: _PackedLinear) -> Tensor:
        ctx.layer = layer
        return _linear(inputs, layer.packed, layer.bias)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return _linear(gradient, ctx.layer.transposed, None), None
