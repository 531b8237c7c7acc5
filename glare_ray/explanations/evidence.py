"""The panels of the GLARE paper's Figure 2: the image, its important objects, and the image masked to them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageColor

from glare_ray.errors import UserError
from glare_ray.explanations.pictures import Picture

_COLOURS = [
    "#e69f00",
    "#56b4e9",
    "#009e73",
    "#f0e442",
    "#cc79a7",
    "#d55e00",
    "#0072b2",
    "#ffffff",
    "#a6761d",
    "#b2df8a",
]


@dataclass(frozen=True)
class Panels:
    original: Image.Image
    important: Image.Image
    masked: Image.Image
    legend: dict[str, str]
    """Each object's colour in `important`."""

    def strip(self) -> Image.Image:
        """The three side by side."""
        return Image.fromarray(np.hstack([np.asarray(panel) for panel in (self.original, self.important, self.masked)]))


def draw_panels(picture: Picture, objects: Sequence[str], side: int = 480) -> Panels:
    """`side` bounds each panel's width and height."""
    original = picture.image.copy()
    original.thumbnail((side, side))
    labels = np.asarray(Image.fromarray(picture.labels).resize(original.size, Image.Resampling.NEAREST))
    numbers = {_plain(name): number for number, name in enumerate(picture.objects, 1)}
    if absent := [name for name in objects if _plain(name) not in numbers]:
        raise UserError(f"The mask has no {', '.join(absent)}.")

    legend = {name: _COLOURS[index % len(_COLOURS)] for index, name in enumerate(objects)}
    pixels = np.asarray(original)
    important = np.asarray(original.convert("L").convert("RGB")) * 0.4
    masked = np.zeros_like(pixels)
    for name, colour in legend.items():
        region = labels == numbers[_plain(name)]
        important[region] = 0.25 * pixels[region] + 0.75 * np.array(ImageColor.getrgb(colour))
        masked[region] = pixels[region]
    return Panels(original, Image.fromarray(important.astype(np.uint8)), Image.fromarray(masked), legend)


def _plain(name: str) -> str:
    return name.casefold().replace(" ", "_")
