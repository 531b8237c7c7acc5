"""A sweep's YAML: finding it, and its one-stage and many-stage forms."""

import copy
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from glare_ray.errors import UserError, nearest
from glare_ray.store.launches import latest_launches, load_launch
from glare_ray.store.store import Store
from glare_ray.sweep.catalog import DataEntry, ModelEntry, named_files, search_roots
from glare_ray.sweep.document import Document, read_document
from glare_ray.sweep.inputs import Params
from glare_ray.sweep.lookup import find_task
from glare_ray.sweep.overrides import Tasks, apply_override, stages_with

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
    tasks: Tasks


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
        for name in stages_with(key, list(tasks), tasks, document, ("params", key)):
            stage = raw["stages"][name]
            if key not in stage["grid"] and key not in stage["params"]:
                stage["params"][key] = copy.deepcopy(value)
                document.alias(("params", key), ("stages", name, "params", key))
    for override in overrides:
        apply_override(raw, override, tasks, document, _Header.model_fields)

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
