"""Reads an image with its mask, as RGB pixels and one object per pixel."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, ImageOps

from glare_ray.errors import UserError

MAX_PIXELS = 64_000_000
_UNLABELLED = {0, 255}
"""Mask values that need no name."""


@dataclass(frozen=True)
class Picture:
    image: Image.Image
    objects: list[str]
    """Sorted."""
    labels: np.ndarray
    """Height x width: 0 where unlabelled, else 1 + the index in `objects`."""


def read_picture(image_path: Path, mask_path: Path, names: Mapping[int, str]) -> Picture:
    """The mask is a label image whose values `names` explains, or a Pascal-Part `.mat` file."""
    image = _open(image_path)
    orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    stored_size = image.size
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))

    if mask_path.suffix.lower() == ".mat":
        values, names = _pascal_parts(mask_path)
    else:
        values = _label_image(mask_path)
    if values.shape[::-1] == stored_size != image.size:  # drawn on the pixels as stored, so it turns with them
        mask = Image.fromarray(values.astype(np.int32))
        mask.getexif()[ExifTags.Base.Orientation] = orientation
        values = np.asarray(ImageOps.exif_transpose(mask))
    if values.shape[::-1] != image.size:
        raise UserError(
            f"{mask_path.name} is {values.shape[1]} x {values.shape[0]}, but {image_path.name} is "
            f"{image.width} x {image.height}."
        )

    present = np.unique(values).tolist()
    if unnamed := [value for value in present if value not in names and value not in _UNLABELLED]:
        raise UserError(f"{mask_path.name} holds values that have no name: {', '.join(map(str, unnamed[:10]))}.")
    objects = sorted({names[value] for value in present if value in names})
    numbers = np.array([objects.index(names[value]) + 1 if value in names else 0 for value in present], dtype=np.int32)
    return Picture(image.convert("RGB"), objects, numbers[np.searchsorted(present, values)])


def _open(path: Path) -> Image.Image:
    try:
        with Image.open(path) as image:
            if image.width * image.height > MAX_PIXELS:
                raise ValueError(f"{image.width} x {image.height} is over the limit of {MAX_PIXELS:,} pixels")
            image.getexif()
            image.load()
            return image
    except Image.UnidentifiedImageError as error:
        raise UserError(f"{path.name} cannot be read: it is not an image.") from error
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise UserError(f"{path.name} cannot be read: {getattr(error, 'strerror', None) or error}.") from error


def _label_image(path: Path) -> np.ndarray:
    mask = ImageOps.exif_transpose(_open(path))
    values = np.asarray(mask).astype(np.int32)
    if values.ndim == 2:
        return values
    colours = values[..., [band != "A" for band in mask.getbands()]]
    if (colours != colours[..., :1]).any():
        raise UserError(f"{path.name} is in colour. Save masks as greyscale or palette images, one value per object.")
    return colours[..., 0]


def _pascal_parts(path: Path) -> tuple[np.ndarray, dict[int, str]]:
    """Parts become `dog_head`, without their instance numbers. What no part covers keeps the object's name."""
    from scipy.io import loadmat

    regions: list[tuple[str, np.ndarray]] = []
    try:
        for whole in np.atleast_1d(loadmat(path, simplify_cells=True)["anno"]["objects"]):
            regions.append((whole["class"], whole["mask"] > 0))
            parts = [
                (re.sub(r"_\d+$", "", part["part_name"]), part["mask"] > 0) for part in np.atleast_1d(whole["parts"])
            ]
            # An eye lies inside the head, so small parts are drawn last.
            parts.sort(key=lambda part: -part[1].sum())
            regions += [(f"{whole['class']}_{name}", region) for name, region in parts]
        values = np.zeros(regions[0][1].shape, dtype=np.int32)
        for value, (_, region) in enumerate(regions, 1):
            values[region] = value
    except Exception as error:  # scipy has no one type for a damaged file
        raise UserError(f"{path.name} cannot be read as a Pascal-Part annotation: {error}.") from error
    return values, {value: name for value, (name, _) in enumerate(regions, 1)}
