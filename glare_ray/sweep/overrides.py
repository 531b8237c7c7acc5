"""KEY=VALUE on the command line: overrides of a spec, and the conditions of `--only`."""

import copy
import re
from collections.abc import Container, Sequence
from pathlib import Path
from typing import Any, get_args, get_origin

from glare_ray.errors import UserError, nearest
from glare_ray.sweep.document import Document, Keys, parse_document
from glare_ray.sweep.inputs import Data, Model
from glare_ray.sweep.lookup import TaskRef
from glare_ray.sweep.task import AnyTask, input_kind

Tasks = dict[str, tuple[TaskRef, AnyTask]]
"""By stage."""


def stages_with(key: str, among: list[str], tasks: Tasks, document: Document, at: Keys) -> list[str]:
    fields = {name: tasks[name][1].params.model_fields for name in among}
    if found := [name for name in among if key in fields[name]]:
        return found
    raise document.error(at, f"unknown key '{key}'. {nearest(key, {key for own in fields.values() for key in own})}")


def _split_assignment(text: str) -> tuple[str, Any]:
    key, equals, value = text.partition("=")
    if not equals or not key.strip():
        raise UserError(f"'{text}' is not KEY=VALUE.")
    # Only brackets and quotes are YAML here; `note=a: b # c` is that text.
    is_text = not value.startswith(("[", "{", "'", '"')) and not re.fullmatch(r"[\w.+~-]*", value)
    return key.strip(), value if is_text or value.startswith("---") else parse_document(value, f"'{text}'").value


def conditions(assignments: Sequence[str] | None) -> dict[str, list[Any]]:
    """`--only` options. A key that is repeated takes any of its values."""
    found: dict[str, list[Any]] = {}
    for key, value in map(_split_assignment, assignments or ()):
        found.setdefault(key, []).append(value)
    return found


def apply_override(raw: dict[str, Any], text: str, tasks: Tasks, document: Document, header: Container[str]) -> None:
    """`[stages.][STAGE.][params.|grid.]KEY[.INNER]=VALUE`, or one of the spec's own keys, in `header`."""
    dotted, value = _split_assignment(text)
    keys, among, here = dotted.split("."), list(tasks), Document(f"override '{text}'")
    if keys[0] == "stages" and (len(keys) < 3 or keys[1] not in tasks):
        raise here.error((), f"expected stages.STAGE.KEY. {nearest(''.join(keys[1:2]), tasks)}")
    keys = keys[keys[0] == "stages" :]
    if len(keys) > 1 and keys[0] in tasks:
        among, keys = [keys[0]], keys[1:]
    section = keys.pop(0) if len(keys) > 1 and keys[0] in ("params", "grid") else None
    is_param = section or any(keys[0] in tasks[name][1].params.model_fields for name in among)
    if not is_param and keys[0] in header:
        _assign(raw, keys, value)
        document.places[tuple(keys)] = here.origin
        return
    if not is_param and keys == ["exclude"]:
        for name in among:
            raw["stages"][name]["exclude"] = value
            document.places["stages", name, "exclude"] = here.origin
        return
    if not is_param and keys == ["seeds"]:
        keys, section = ["seed"], "grid"
    key, inner = keys[0], keys[1:]
    for name in stages_with(key, among, tasks, here, ()):
        stage, task = raw["stages"][name], tasks[name][1]
        field = task.params.model_fields[key]
        given = _from_here(value) if input_kind(task, key) in (Model, Data) and not inner else copy.deepcopy(value)
        takes_list = any(get_origin(kind) in (list, tuple) for kind in (field.annotation, *get_args(field.annotation)))
        several = isinstance(given, list) and not takes_list
        target = "grid" if (key in stage["grid"] if inner else section == "grid" or several) else "params"
        if inner:
            old = stage["grid"].get(key) or [stage["params"].get(key, None if field.is_required() else field.default)]
            if any(isinstance(one, int | float | list | tuple) for one in old):
                raise here.error((), f"'{key}' has no keys inside it. Write {key}=VALUE.")
            new = [{"name": one} if isinstance(one, str) else copy.deepcopy(dict(one or {})) for one in old]
            for one in new:
                _assign(one, inner, given)
            given = new if target == "grid" else new[0]
        stage["grid" if target == "params" else "params"].pop(key, None)
        stage[target][key] = given
        at = ("stages", name, target, key)
        document.places = {k: place for k, place in document.places.items() if k[:4] != at} | {at: here.origin}


def _from_here(value: Any) -> Any:
    """A path typed on the command line is relative to where it was typed."""
    if isinstance(value, list):
        return [_from_here(item) for item in value]
    return str(Path(value).resolve()) if isinstance(value, str) and value and Path(value).exists() else value


def _assign(mapping: dict[str, Any], keys: list[str], value: Any) -> None:
    for key in keys[:-1]:
        if not isinstance(mapping.get(key), dict):
            mapping[key] = {}
        mapping = mapping[key]
    mapping[keys[-1]] = value
