"""What is in each image, which is what a rule is judged by."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from glare_ray.errors import UserError
from glare_ray.explanations.database import Database
from glare_ray.explanations.pictures import read_picture
from glare_ray.tables import read_table, without_zero_decimals


def image_contents(
    database: Database, listing: Path | None = None, layout: Mapping[str, Any] | None = None
) -> tuple[str, dict[str, list[str]]]:
    """Each image's objects, and where they came from: the `listing`, else the `masks`, else the `explanations`."""
    images = database.connection.execute("SELECT image_id, objects, image, mask FROM images").fetchall()
    if listing:
        listed = _read_listing(listing, layout or {}, database.mask_names)
        if absent := [image_id for image_id, *_ in images if image_id not in listed]:
            raise UserError(f"{listing} lacks {len(absent)} of the explained images, such as '{absent[0]}'.")
        if database.objects and set(database.objects).isdisjoint(name for names in listed.values() for name in names):
            raise UserError(f"{listing} names none of the explanations' objects. If it holds numbers, give `names`.")
        return "listing", listed
    if all(image and mask and (database.mask_names or mask.endswith(".mat")) for *_, image, mask in images):
        return "masks", {
            image_id: read_picture(Path(image), Path(mask), database.mask_names).objects
            for image_id, _, image, mask in images
        }
    return "explanations", {image_id: objects for image_id, objects, *_ in images}


def _read_listing(path: Path, layout: Mapping[str, Any], names: Mapping[int, str]) -> dict[str, list[str]]:
    """`objects` is a list, names separated by |, or numbers separated by | or spaces."""
    listed: dict[str, list[str]] = {}
    for row in read_table(path, ["image_id", "objects"], **layout).to_pylist():
        cells = row["objects"] or []
        if not isinstance(cells, list):
            cells = re.split(r"\||(?<=\d) +(?=\d)", str(cells))
        objects = [name for cell in cells if (name := without_zero_decimals(str(cell).strip()))]
        if unnamed := [name for name in objects if names and name.isdecimal() and int(name) not in names]:
            raise UserError(f"{path}, line {row['line']}: the names file has no value {unnamed[0]}.")
        listed.setdefault(str(row["image_id"]), []).extend(
            names[int(name)] if names and name.isdecimal() else name for name in objects
        )
    return listed
