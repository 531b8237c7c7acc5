"""Files of names: what each value of a label mask stands for, and a lab's aliases."""

import re
from collections.abc import Iterable
from pathlib import Path

from glare_ray.errors import UserError
from glare_ray.tables import read_table, without_zero_decimals

_VALUE_COLUMNS = ["value", "idx", "id", "index"]
_NAME_COLUMNS = ["name", "object", "synonyms", "label"]


def short_names(labels: Iterable[str]) -> list[str]:
    """Each label's first synonym that no earlier label took, with underscores: "pool table, pool" -> pool_table."""
    taken: list[str] = []
    for label in labels:
        synonyms = ["_".join(synonym.split()) for synonym in re.split(r"[,;|]", label) if synonym.strip()] or [label]
        taken.append(next((synonym for synonym in synonyms if synonym not in taken), synonyms[0]))
    return taken


def read_names(path: Path) -> dict[int, str]:
    """A table of `value` and `name`. ADE20K's headings (`Idx`, `Name`) and `id`, `synonyms` serve too."""
    table = read_table(path, required=[], optional=_VALUE_COLUMNS + _NAME_COLUMNS)
    values, names = (
        next((table[column].to_pylist() for column in columns if column in table.column_names), None)
        for columns in (_VALUE_COLUMNS, _NAME_COLUMNS)
    )
    if values is None or names is None:
        table = read_table(path, required=["value", "name"])
        values, names = table["value"].to_pylist(), table["name"].to_pylist()
    labels: dict[int, str] = {}
    if not values:
        raise UserError(f"{path} holds no names.")
    for line, cell, name in zip(table["line"].to_pylist(), values, names, strict=True):
        value = without_zero_decimals(str(cell))
        if not value.isdecimal() or not name:
            raise UserError(
                f"{path}, line {line}: expected a mask value (a whole number) and a name, not '{value}', '{name}'."
            )
        if labels.setdefault(int(value), str(name)) != str(name):
            raise UserError(f"{path}, line {line}: the value {value} is already named '{labels[int(value)]}'.")
    return dict(zip(labels, short_names(labels.values()), strict=True))


def read_aliases(path: Path) -> dict[str, str]:
    """A table of `alias` and `name`: what people in a lab say, and the class or object they mean."""
    aliases: dict[str, str] = {}
    for row in read_table(path, required=["alias", "name"]).to_pylist():
        if not row["alias"] or not row["name"]:
            raise UserError(f"{path}, line {row['line']}: both alias and name must be given.")
        alias, name = str(row["alias"]), str(row["name"])
        if aliases.setdefault(alias, name) != name:
            raise UserError(f"{path}, line {row['line']}: '{alias}' already stands for '{aliases[alias]}'.")
    return aliases
