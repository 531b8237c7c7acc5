"""An image classifier as the search sees it: from transformers, or from a lab's own Python file."""

import runpy
from collections.abc import Callable
from contextlib import ExitStack
from copy import deepcopy
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import torch
from PIL import Image
from torch import nn

from glare_ray.errors import UserError
from glare_ray.explanations.names import short_names
from glare_ray.explanations.patching import Patcher
from glare_ray.explanations.winograd import winograd, winograd_pays

CPU_BATCH, GPU_BATCH = 8, 128
"""On a CPU, larger batches only outgrow the cache."""


@dataclass(frozen=True, kw_only=True)
class Classifier:
    classes: list[str]
    preprocess: Callable[[Image.Image], torch.Tensor]
    """An RGB image to the model's input, C x H x W. May resize, crop and normalise; never at random."""
    logits: Callable[[torch.Tensor], torch.Tensor]
    device: str = "cpu"
    patcher: Patcher | None = None
    """A quicker way to the same logits."""


@lru_cache(maxsize=1)
def load_pretrained(source: str, revision: str | None, precision: str, device: str) -> Classifier:
    from transformers import AutoImageProcessor, AutoModelForImageClassification

    try:
        processor = AutoImageProcessor.from_pretrained(source, revision=revision)
        model, loading = AutoModelForImageClassification.from_pretrained(
            source, revision=revision, dtype=torch.float32, output_loading_info=True
        )
    except (OSError, ValueError) as error:
        raise UserError(f"{source} does not load as an image classifier: {str(error).splitlines()[0]}") from error
    if loading["missing_keys"]:
        raise UserError(f"{source} has no trained classifier: it lacks {min(loading['missing_keys'])}.")
    dtype = torch.bfloat16 if precision == "bf16" else torch.float32

    def preprocess(image: Image.Image) -> torch.Tensor:
        return processor(image, return_tensors="pt")["pixel_values"][0]

    probe = preprocess(Image.radial_gradient("L").convert("RGB"))[None]
    model = _folded(model.eval(), probe)
    model = model.to(device, dtype).to(memory_format=torch.channels_last)
    plain_cpu = device == "cpu" and dtype == torch.float32
    if plain_cpu and torch.backends.mkldnn.is_available():
        _pack_convolutions(model, probe)
    return Classifier(
        classes=short_names(label for _, label in sorted(model.config.id2label.items())),
        preprocess=preprocess,
        logits=lambda pixels: model(pixel_values=pixels.to(dtype)).logits,
        device=device,
        patcher=Patcher(model) if plain_cpu and model.config.model_type == "resnet" else None,
    )


@torch.no_grad()
def _pack_convolutions(model: nn.Module, probe: torch.Tensor) -> None:
    """Prepares each convolution for a full batch. Other shapes go the usual way, since a wrong layout is far slower."""

    def pack(conv: Any, inputs: tuple[torch.Tensor], _: torch.Tensor) -> None:
        shape, usual = inputs[0].shape, conv.forward
        quick = winograd(conv, shape[-1]) if winograd_pays(conv, shape) else _packed(conv, shape)
        conv.forward = lambda x: quick(x) if x.shape == shape else usual(x)

    with ExitStack() as hooks:
        for conv in model.modules():
            if type(conv) is nn.Conv2d and conv.padding_mode == "zeros" and isinstance(conv.padding, tuple):
                hooks.enter_context(conv.register_forward_hook(pack))
        model(pixel_values=probe.expand(CPU_BATCH, -1, -1, -1))


def _packed(conv: nn.Conv2d, shape: torch.Size) -> Callable[[torch.Tensor], torch.Tensor]:
    """torch lays a weight out for oneDNN again in every call. This does it once."""
    geometry = conv.padding, conv.stride, conv.dilation, conv.groups
    weight = torch.ops.mkldnn._reorder_convolution_weight(conv.weight.detach(), *geometry, shape)
    return lambda x: torch.ops.mkldnn._convolution_pointwise(x, weight, conv.bias, *geometry, "none", [], "")


@torch.no_grad()
def _folded(model: Any, probe: torch.Tensor) -> Any:
    """Folds each batch norm into the convolution declared before it, and makes ReLU work in place.

    Either can be wrong for some architecture, so the logits must stay the same.
    """
    if not any(isinstance(module, nn.BatchNorm2d) for module in model.modules()):
        return model
    folded = deepcopy(model)
    for parent in list(folded.modules()):
        if type(parent) is nn.ReLU:
            parent.inplace = True
        for (first, conv), (second, norm) in pairwise(list(parent.named_children())):
            if type(conv) is nn.Conv2d and type(norm) is nn.BatchNorm2d and conv.out_channels == norm.num_features:
                setattr(parent, first, nn.utils.fuse_conv_bn_eval(conv, norm))
                setattr(parent, second, nn.Identity())
    agree = torch.allclose(folded(pixel_values=probe).logits, model(pixel_values=probe).logits, atol=1e-3)
    return folded if agree else model


@lru_cache(maxsize=1)
def load_function(path: Path, digest: str, device: str) -> Classifier:
    """Runs a file (or a folder's `classifier.py`) that defines `classes`, `classify` and optionally `preprocess`.

    `digest` only keys the cache, so that an edited file is loaded again.
    """
    path = path / "classifier.py" if path.is_dir() else path
    if not path.is_file():
        raise UserError(f"{path}: no such file.")
    defined = runpy.run_path(str(path))
    if not {"classes", "classify"} <= defined.keys():
        raise UserError(f"{path} must define `classes`, a list of names, and `classify(pixels)`, which returns logits.")
    return Classifier(
        classes=short_names(map(str, defined["classes"])),
        preprocess=defined.get("preprocess", _unit_square),
        logits=lambda pixels: torch.as_tensor(defined["classify"](pixels.contiguous())),
        device=device,
    )


def _unit_square(image: Image.Image) -> torch.Tensor:
    pixels = np.asarray(image.resize((224, 224), Image.Resampling.BILINEAR), dtype=np.float32) / 255
    return torch.from_numpy(pixels).permute(2, 0, 1)
