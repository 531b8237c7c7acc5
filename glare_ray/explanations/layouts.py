"""Finds the images, masks and names in a folder laid out as ADE20K, as Pascal-Part, or plainly."""

from collections import Counter, defaultdict
from collections.abc import Container
from pathlib import Path

import pyarrow as pa

from glare_ray.errors import UserError
from glare_ray.explanations.names import read_names, short_names
from glare_ray.tables import read_table

_IMAGES = {".jpg", ".jpeg", ".png", ".bmp", ".gif", ".tif", ".tiff", ".webp"}
_LISTING = pa.schema(dict.fromkeys(["image_id", "image", "mask", "true_class", "problem"], pa.string()))


def mask_names(folder: Path) -> dict[int, str]:
    """Empty for Pascal-Part, whose masks carry their own names."""
    path = _names_file(folder)
    return read_names(path) if path else {}


def list_images(folder: Path) -> pa.Table:
    """One row per image, sorted, with paths relative to `folder`. An image that cannot be paired has a `problem`."""
    if _names_file(folder):
        mask_folder = folder / ("annotations" if (folder / "annotations").is_dir() else "masks")
        images, masks = _by_id(folder / "images", _IMAGES), _by_id(mask_folder, _IMAGES)
        ids = images.keys() | masks.keys()
    else:
        # VOC has more images than Pascal-Part annotates, and keeps them in a folder of their own.
        images, masks = _by_id(folder, {".jpg", ".jpeg"}, nested_ids=False), _by_id(folder, {".mat"}, nested_ids=False)
        ids = set(masks)
    if not (images and masks):
        raise UserError(
            f"{folder} holds no images with masks. Expected images/, masks/ and names.csv; or ADE20K's images/, "
            "annotations/ and objectInfo150.txt; or Pascal-Part's .jpg and .mat files."
        )
    truth = _true_classes(folder)
    stems = Counter(Path(key).name for key in ids)
    rows = []
    for key in sorted(ids):
        image_id = Path(key).name if stems[Path(key).name] == 1 else key
        row = {"image_id": image_id, "true_class": truth.get(image_id)}
        for kind, found in ("image", images.get(key, [])), ("mask", masks.get(key, [])):
            if len(found) == 1:
                row[kind] = found[0].relative_to(folder).as_posix()
            else:
                row["problem"] = f"{key} has {len(found) or 'no'} {kind} files."
        rows.append(row)
    return pa.Table.from_pylist(rows, _LISTING)


def _names_file(folder: Path) -> Path | None:
    names = ["objectInfo150.txt", "names.csv", "names.tsv", "names.txt"]
    return next((folder / name for name in names if (folder / name).is_file()), None)


def _by_id(folder: Path, suffixes: Container[str], nested_ids: bool = True) -> dict[str, list[Path]]:
    found = defaultdict(list)
    for path in sorted(folder.rglob("[!.]*")):
        if path.suffix.lower() in suffixes:
            found[path.relative_to(folder).with_suffix("").as_posix() if nested_ids else path.stem].append(path)
    return found


def _true_classes(folder: Path) -> dict[str, str]:
    columns = ["image_id", "true_class"]
    if (folder / "sceneCategories.txt").is_file():
        table = read_table(folder / "sceneCategories.txt", columns, delimiter=" ", header=columns)
    elif (folder / "labels.csv").is_file():
        table = read_table(folder / "labels.csv", columns)
    else:
        return {}
    return {row["image_id"]: short_names([row["true_class"]])[0] for row in table.to_pylist()}
