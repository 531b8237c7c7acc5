"""Builds masked images on the model's device, from one preprocessing of the image and of its mask."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
import torch
from PIL import Image, ImageFilter

from glare_ray.explanations.classifier import Classifier
from glare_ray.explanations.pictures import Picture

Masking = Literal["black", "blur"]
_BLUR = 0.06
"""The blur's standard deviation, as a share of the image's shorter side."""


@dataclass(frozen=True)
class Canvas:
    objects: list[str]
    """Those that the model can see: a crop may cut others off."""
    pixels_HWC: torch.Tensor
    hidden_HWC: torch.Tensor
    """What a masked pixel shows."""
    regions_HW: torch.Tensor
    """Each pixel's bit in a subset: its object's index, or `len(objects)` where unlabelled."""

    def masked(self, subsets: list[int]) -> torch.Tensor:
        """B x C x H x W, stored channels-last, showing only each subset's regions."""
        bits = [[bool(subset >> region & 1) for region in range(len(self.objects) + 1)] for subset in subsets]
        shown_BHW = torch.tensor(bits, device=self.regions_HW.device)[:, self.regions_HW]
        return torch.where(shown_BHW[..., None], self.pixels_HWC, self.hidden_HWC).permute(0, 3, 1, 2)


def make_canvas(picture: Picture, classifier: Classifier, masking: Masking) -> Canvas:
    def prepared(image: Image.Image) -> torch.Tensor:
        return classifier.preprocess(image).to(classifier.device, torch.float32).permute(1, 2, 0).contiguous()

    def lit(region: np.ndarray) -> torch.Tensor:
        return prepared(Image.fromarray(region).convert("RGB"))

    # Each region goes through the model's own preprocessing, so any resize or crop applies to it as to the image.
    # A pixel then belongs to the region that lights it most.
    black = prepared(Image.new("RGB", picture.image.size))
    light = [(lit(picture.labels == label) - black).abs().sum(-1) for label in range(len(picture.objects) + 1)]
    labels_HW = torch.stack(light, dim=-1).argmax(-1)
    seen = [label for label in labels_HW.unique().tolist() if label]
    regions = torch.full((len(light),), len(seen), device=labels_HW.device)
    regions[seen] = torch.arange(len(seen), device=labels_HW.device)

    hidden = black
    if masking == "blur":
        hidden = prepared(picture.image.filter(ImageFilter.GaussianBlur(_BLUR * min(picture.image.size))))
    return Canvas([picture.objects[label - 1] for label in seen], prepared(picture.image), hidden, regions[labels_HW])
