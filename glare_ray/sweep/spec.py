"""A sweep's YAML: finding it, its one-stage and many-stage forms, and overrides."""

import copy
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, get_args, get_origin

from pydantic import BeforeValidator, Field

from glare_ray.errors import UserError, nearest
from glare_ray.store.launches import latest_launches, load_launch
from glare_ray.store.store import Store
from glare_ray.sweep.catalog import DataEntry, ModelEntry, named_files, search_roots
from glare_ray.sweep.document import Document, Keys, parse_document, read_document
from glare_ray.sweep.inputs import Data, Model, Params, Upstream
from glare_ray.sweep.lookup import TaskRef, find_task
from glare_ray.sweep.task import AnyTask

ONLY_STAGE = "main"
_one_or_many = BeforeValidator(lambda value: value if isinstance(value, list) else [value])


class Stage(Params):
    task: str
    description: str = ""
    params: dict[str, Any] = {}
    grid: dict[str, Annotated[list[Any], _one_or_many, Field(min_length=1)]] = {}
    exclude: list[dict[str, Any]] = []
    seeds: Annotated[list[int], _one_or_many] = []


class _Header(Params):
    name: str = Field(min_length=1, max_length=100)
    description: str = ""
    report: Annotated[list[str], _one_or_many] = []
    code: str | None = Field(default=None, description="The folder of a lab's modules, when not beside the spec")
    models: dict[str, ModelEntry] = {}
    data: dict[str, DataEntry] = {}


class _OneStage(_Header, Stage):
    pass


class Spec(_Header):
    params: dict[str, Any] = {}
    stages: dict[str, Stage] = Field(min_length=1)


@dataclass(frozen=True)
class Sweep:
    """A spec in which each stage holds all its own parameters, with its tasks loaded."""

    spec: Spec
    document: Document
    folder: Path
    tasks: dict[str, tuple[TaskRef, AnyTask]]


def input_kind(task: AnyTask, name: str) -> type[Model | Data | Upstream] | None:
    annotation = task.params.model_fields[name].annotation
    return next((kind for kind in (Model, Data, Upstream) if kind is annotation or kind in get_args(annotation)), None)


def named_sweeps() -> dict[str, Path]:
    roots = search_roots(Path.cwd())
    return named_files(roots, "configs/pins") | named_files(roots, "sweeps")


def find_spec(sweep: str, store: Store) -> tuple[Document, Path]:
    """A file or pin, else a launch, a lab's or shipped sweep, a shipped pin, or a sweep that the store knows."""
    named, path = named_sweeps(), Path(sweep).expanduser()
    if not path.is_file():
        launch = load_launch(store, sweep) or (None if sweep in named else latest_launches(store).get(sweep))
        if launch:
            return Document(f"launch {launch.name}", launch.spec), Path(launch.folder)
        if sweep not in named:
            beside = [str(other) for other in path.parent.glob("*.y*ml")]
            known = nearest(sweep, [*named, *beside, *store.names("launches")])
            raise UserError(f"'{sweep}' is no file, shipped sweep or launch in {store.root}. {known}")
        path = named[sweep]
    document = read_document(path)
    if not isinstance(document.value, dict):
        raise UserError(f"{path}: expected a sweep, with `name`, `task` and `params`.")
    if isinstance(document.value.get("spec"), dict):
        document.value = document.value["spec"]
        document.alias(("spec",), ())
    document.value.setdefault("name", path.stem)
    return document, path.resolve().parent


def load_sweep(document: Document, folder: Path, overrides: Sequence[str] = ()) -> Sweep:
    raw = _staged(document)
    spec = document.validate(Spec, raw)
    roots = [folder / spec.code] if spec.code else search_roots(folder)
    tasks = {}
    for name, stage in spec.stages.items():
        try:
            reference = find_task(stage.task, roots)
            tasks[name] = reference, reference.load()
        except UserError as error:
            raise document.error(("stages", name, "task"), str(error)) from None

    raw = spec.model_dump(exclude_unset=True) | {"params": {}}
    for name, stage in raw["stages"].items():
        stage |= {"params": stage.get("params", {}), "grid": stage.get("grid", {})}
        if seeds := stage.pop("seeds", None):
            stage["grid"]["seed"] = seeds
            document.alias(("stages", name, "seeds"), ("stages", name, "grid", "seed"))
        for key in stage["grid"].keys() & stage["params"].keys():
            raise document.error(("stages", name, "grid", key), f"'{key}' is in both `params` and `grid`. Keep one.")
    for key, value in spec.params.items():
        for name in _stages_with(key, list(tasks), tasks, document, ("params", key)):
            stage = raw["stages"][name]
            if key not in stage["grid"] and key not in stage["params"]:
                stage["params"][key] = copy.deepcopy(value)
                document.alias(("params", key), ("stages", name, "params", key))
    for override in overrides:
        _override(raw, override, tasks, document)

    spec = document.validate(Spec, raw)
    if not re.fullmatch(r"\w[\w .+-]*", spec.name):
        raise document.error(("name",), "a sweep's name takes letters, digits, spaces and . _ + - only.")
    return Sweep(spec, document, folder, tasks)


def _staged(document: Document) -> dict[str, Any]:
    """The many-stage form. A key left empty, as when its lines are commented out, counts as absent."""
    raw = {key: value for key, value in document.value.items() if value is not None}
    if "stages" in raw:
        return raw
    document.validate(_OneStage, raw)
    stage = {key: raw.pop(key) for key in list(raw) if key not in _Header.model_fields}
    for key in stage:
        document.alias((key,), ("stages", ONLY_STAGE, key))
    return raw | {"stages": {ONLY_STAGE: stage}}


def _stages_with(
    key: str, among: list[str], tasks: dict[str, tuple[TaskRef, AnyTask]], document: Document, at: Keys
) -> list[str]:
    fields = {name: tasks[name][1].params.model_fields for name in among}
    if found := [name for name in among if key in fields[name]]:
        return found
    raise document.error(at, f"unknown key '{key}'. {nearest(key, {key for own in fields.values() for key in own})}")


def split_assignment(text: str) -> tuple[str, Any]:
    key, equals, value = text.partition("=")
    if not equals or not key.strip():
        raise UserError(f"'{text}' is not KEY=VALUE.")
    # Only brackets and quotes are YAML here; `note=a: b # c` is that text.
    is_text = not value.startswith(("[", "{", "'", '"')) and not re.fullmatch(r"[\w.+~-]*", value)
    return key.strip(), value if is_text or value.startswith("---") else parse_document(value, f"'{text}'").value


def conditions(assignments: Sequence[str] | None) -> dict[str, list[Any]]:
    """`--only` options. A key that is repeated takes any of its values."""
    found: dict[str, list[Any]] = {}
    for key, value in map(split_assignment, assignments or ()):
        found.setdefault(key, []).append(value)
    return found


def _override(raw: dict[str, Any], text: str, tasks: dict[str, tuple[TaskRef, AnyTask]], document: Document) -> None:
    """`[stages.][STAGE.][params.|grid.]KEY[.INNER]=VALUE`, or a key of the spec itself."""
    dotted, value = split_assignment(text)
    keys, among, here = dotted.split("."), list(tasks), Document(f"override '{text}'")
    if keys[0] == "stages" and (len(keys) < 3 or keys[1] not in tasks):
        raise here.error((), f"expected stages.STAGE.KEY. {nearest(''.join(keys[1:2]), tasks)}")
    keys = keys[keys[0] == "stages" :]
    if len(keys) > 1 and keys[0] in tasks:
        among, keys = [keys[0]], keys[1:]
    section = keys.pop(0) if len(keys) > 1 and keys[0] in ("params", "grid") else None
    is_param = section or any(keys[0] in tasks[name][1].params.model_fields for name in among)
    if not is_param and keys[0] in _Header.model_fields:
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
    for name in _stages_with(key, among, tasks, here, ()):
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
