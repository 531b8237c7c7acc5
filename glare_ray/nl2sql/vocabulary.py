"""The names that questions may mention. Training sees these lists and no explanation."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from glare_ray.errors import UserError
from glare_ray.explanations.database import Database, open_database
from glare_ray.explanations.synthetic import synthetic_explanations

_SYNTHETIC_IMAGES_PER_CLASS = 150


@dataclass(frozen=True)
class Vocabulary:
    classes: tuple[str, ...]
    objects: tuple[str, ...]
    aliases: Mapping[str, str] = field(default_factory=dict, hash=False)
    true_classes: tuple[str, ...] = ()

    @classmethod
    def of(cls, database: Database) -> Vocabulary:
        return cls(tuple(database.classes), tuple(database.objects), database.aliases, tuple(database.true_classes))


def is_name_list(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def read_vocabulary(path: Path, layout: Mapping[str, Any]) -> Vocabulary:
    """From a YAML file of names, or the names in an explanations file or database."""
    if is_name_list(path):
        return _read_names(path, layout)[0]
    with open_database(path, layout=layout) as database:
        return Vocabulary.of(database)


def open_explanations(path: Path, layout: Mapping[str, Any]) -> Database:
    """An explanations file or database as it is; for a YAML file of names, a synthetic database over them."""
    if not is_name_list(path):
        return open_database(path, layout=layout)
    names, typical = _read_names(path, layout)
    images = _SYNTHETIC_IMAGES_PER_CLASS * len(names.classes)
    return Database.from_rows(synthetic_explanations(names.classes, names.objects, images, typical=typical))


def _read_names(path: Path, layout: Mapping[str, Any]) -> tuple[Vocabulary, dict[str, list[str]]]:
    """`classes` and `objects` lists, or under the key `layout["parts"]` the parts of each class."""
    try:
        # BaseLoader keeps every scalar a string, so that `no` and `007` stay names.
        content = yaml.load(path.read_bytes(), Loader=yaml.BaseLoader)
    except (OSError, yaml.YAMLError, RecursionError) as error:
        raise UserError(f"Cannot read the names in {path}: {error}") from error
    if "parts" not in layout:
        return Vocabulary(_names(content, "classes", path), _names(content, "objects", path)), {}
    parts = content.get(layout["parts"]) if isinstance(content, dict) else None
    if not isinstance(parts, dict):
        raise UserError(f"{path} needs a mapping `{layout['parts']}` from each class to its parts.")
    typical = {name: [f"{name}_{part}" for part in _names(parts, name, path)] for name in parts if parts[name]}
    objects = sorted(name for names in typical.values() for name in names)
    return Vocabulary(tuple(sorted(typical)), tuple(objects)), typical


def _names(content: object, key: str, path: Path) -> tuple[str, ...]:
    names = content.get(key) if isinstance(content, dict) else None
    if not (isinstance(names, list) and names and all(isinstance(name, str) and name for name in names)):
        raise UserError(f"{path} needs `{key}`: a list of names, such as `{key}: [bedroom, kitchen]`.")
    return tuple(sorted(set(names)))
