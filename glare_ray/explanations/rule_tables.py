"""Learns each class's rules on some of a database's images, tests them on the rest, and draws examples."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa

from glare_ray.errors import UserError
from glare_ray.explanations.database import Database
from glare_ray.explanations.evidence import draw_panels
from glare_ray.explanations.pictures import read_picture
from glare_ray.explanations.rules import Contents, Rule, greedy_cover, is_held_out

_KEYS = {"class": pa.string(), "rank": pa.int32()}
_COUNTS = ["training_images", "training_hits", "held_out_images", "matched", "hits", "dnf_matched", "dnf_hits"]
_RULES = pa.schema(
    _KEYS | {"objects": pa.list_(pa.string()), "judged_by": pa.string()} | dict.fromkeys(_COUNTS, pa.int64())
)
_EXAMPLES = pa.schema(_KEYS | {"example": pa.int32(), "image_id": pa.string(), "picture": pa.string()})


def rule_tables(
    database: Database,
    objects_by_image: Mapping[str, Sequence[str]],
    judged_by: str,
    files: Path,
    *,
    max_rules: int,
    held_out: float,
    pictures: int,
    seed: int,
) -> dict[str, pa.Table]:
    """`matched` counts the held-out images that a rule holds for, and `hits` those of them in its class.

    `dnf_matched` and `dnf_hits` count the same for this rule together with the class's earlier ones.
    """
    images = database.connection.execute("SELECT image_id, class FROM images ORDER BY image_id").fetchall()
    contents = Contents([objects_by_image[image_id] for image_id, _ in images])
    test_ids = {image_id for image_id, _ in images if is_held_out(image_id, held_out, seed)}
    test = contents.among(index for index, (image_id, _) in enumerate(images) if image_id in test_ids)
    training = contents.matching(()) & ~test
    by_class = defaultdict(list)
    for index, (_, name) in enumerate(images):
        by_class[name].append(index)

    rules: list[dict[str, Any]] = []
    examples: list[dict[str, Any]] = []
    for name in database.classes:
        own = contents.among(by_class[name])
        explained = database.connection.execute("SELECT image_id, objects FROM explanations WHERE class = ?", [name])
        candidates = [
            tuple(objects) for image_id, objects in explained.fetchall() if objects and image_id not in test_ids
        ]
        covered = 0
        for rank, rule in enumerate(greedy_cover(candidates, contents, own & training, training & ~own, max_rules), 1):
            matching = contents.matching(rule)
            covered |= matching & test
            sets = [own & training, own & training & matching, own & test, matching & test, matching & test & own]
            counts = {
                key: images.bit_count() for key, images in zip(_COUNTS, [*sets, covered, covered & own], strict=True)
            }
            rules.append({"class": name, "rank": rank, "objects": rule, "judged_by": judged_by, **counts})
            for example, (image_id, strip) in enumerate(islice(_examples(database, name, rule), pictures), 1):
                picture = f"rules/{len(examples):05}.jpg"
                (files / "rules").mkdir(exist_ok=True)
                strip.save(files / picture, quality=85)
                examples.append(
                    {"class": name, "rank": rank, "example": example, "image_id": image_id, "picture": picture}
                )
    return {"rules": pa.Table.from_pylist(rules, _RULES), "rule_examples": pa.Table.from_pylist(examples, _EXAMPLES)}


def _examples(database: Database, name: str, rule: Rule) -> Iterator[tuple[str, Any]]:
    """Images that the rule explains, most confident first. Those whose files are gone are passed over."""
    found = database.connection.execute(
        "SELECT image_id, image, mask FROM images SEMI JOIN (FROM explanations WHERE class = $1 AND objects = $2) "
        "USING (image_id) WHERE class = $1 AND image NOT NULL AND mask NOT NULL ORDER BY confidence DESC, image_id",
        [name, list(rule)],
    )
    for image_id, image, mask in found.fetchall():
        try:
            yield (
                image_id,
                draw_panels(read_picture(Path(image), Path(mask), database.mask_names), rule, side=240).strip(),
            )
        except UserError:
            continue
