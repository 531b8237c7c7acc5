"""Turns the name of a model or a data set into a located, hashed input."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from pydantic import model_validator

from glare_ray.errors import UserError, nearest
from glare_ray.shipped import SHIPPED
from glare_ray.store.fingerprint import content_digest
from glare_ray.store.store import Store
from glare_ray.sweep.document import Document, read_document
from glare_ray.sweep.hub import commit_of
from glare_ray.sweep.inputs import Data, Model, Params, Precision, Resources

_HUB_ID = re.compile(r"\w[\w.-]{0,95}(/\w[\w.-]{0,95})?")
_YES_NO = {"yes": True, "no": False, "on": True, "off": False}


class ModelEntry(Params):
    """A file in configs/models. `id` is a hub id, or a folder relative to the file."""

    id: str
    description: str = ""
    revision: str | None = None
    sha256: str | None = None
    precision: Precision = "fp32"
    gated: bool = False
    resources: Resources = Resources(gpus=1)
    options: dict[str, Any] = {}


class DataEntry(Params):
    """A file in configs/data. `path` is under GLARE_DATA; `file` is relative to the YAML."""

    description: str = ""
    source: str = ""
    path: str | None = None
    file: str | None = None
    sha256: str | None = None
    layout: dict[str, Any] = {}

    @model_validator(mode="after")
    def _one_place(self) -> "DataEntry":
        if (self.path is None) == (self.file is None):
            raise ValueError("give either `path` (under GLARE_DATA) or `file` (relative to this file).")
        return self


E = TypeVar("E", ModelEntry, DataEntry)


def search_roots(folder: Path) -> list[Path]:
    """Where `sweeps/`, `configs/` and a lab's modules are looked for, first match winning."""
    return list(dict.fromkeys([folder, folder.parent, Path.cwd(), SHIPPED]))


def named_files(roots: list[Path], folder: str) -> dict[str, Path]:
    paths = (path for root in reversed(roots) for path in sorted((root / folder).glob("*.*")))
    return {path.stem: path for path in paths if path.suffix in (".yaml", ".yml", ".json")}


class Catalog:
    """`models` and `data` end up holding a self-contained entry for each input that was asked for."""

    def __init__(
        self,
        folder: Path,
        store: Store | None = None,
        models: Mapping[str, ModelEntry] | None = None,
        data: Mapping[str, DataEntry] | None = None,
    ) -> None:
        self.folder, self.store, self.roots = folder.resolve(), store, search_roots(folder.resolve())
        self._declared_models, self._declared_data = models or {}, data or {}
        self.models: dict[str, ModelEntry] = {}
        self.data_sets: dict[str, DataEntry] = {}

    def model(self, name: str, changes: Mapping[str, Any] | None = None) -> Model:
        if name not in self.models:
            self.models[name] = self._locate_model(name)
        entry = self.models[name]
        digest = entry.sha256 or entry.revision or f"unreachable:{entry.id}"
        shown = Path(name).name if Path(entry.id).is_absolute() else name
        fields = entry.model_dump(exclude={"id", "description", "sha256"})
        return self.changed(Model(name=shown, source=entry.id, digest=digest, **fields), changes or {})

    def changed(self, model: Model, changes: Mapping[str, Any]) -> Model:
        """With what a spec says inline, such as another precision."""
        _only(changes, ("precision", "resources", "options"))
        fields = model.model_dump()
        for key, value in changes.items():
            fields[key] = fields[key] | value if key != "precision" and isinstance(value, dict) else value
        model = Document(f"model '{model.name}'").validate(Model, fields)
        return model.model_copy(update={"resources": self._with_deepspeed(model.resources)})

    def data(self, name: str, changes: Mapping[str, Any] | None = None) -> Data:
        if name not in self.data_sets:
            self.data_sets[name] = self._locate_data(name)
        entry = self.data_sets[name]
        layout = entry.layout | layout_of(changes or {})
        layout = {key: _YES_NO.get(value, value) if key == "quoted" else value for key, value in layout.items()}
        return Data(name=Path(name).name, path=data_path(entry), digest=entry.sha256 or "", layout=layout)

    def _entry(self, kind: type[E], folder: str, name: str) -> tuple[E, Path] | None:
        if path := named_files(self.roots, f"configs/{folder}").get(name):
            document = read_document(path)
            return document.validate(kind, document.value), path.parent
        return None

    def _locate_model(self, name: str) -> ModelEntry:
        named = None
        if name in self._declared_models:
            named = self._declared_models[name], self.folder
        elif not (_under(self.folder, name) / "config.json").exists():
            named = self._entry(ModelEntry, "models", name)
        entry, base = named or (ModelEntry(id=name), self.folder)
        entry = entry.model_copy(update={"resources": self._with_deepspeed(entry.resources)})
        if (folder := _under(base, entry.id)).is_dir():
            if not any(folder.glob("*.json")):
                raise UserError(f"{folder} holds no model: it has no config.json.")
            digest = self._digest(name, folder, entry.sha256)
            return entry.model_copy(update={"id": str(folder), "revision": None, "sha256": digest})
        is_id = (
            _HUB_ID.fullmatch(entry.id) and not re.search(r"--|\.\.|\.git$|[.-](/|$)", entry.id) and not entry.sha256
        )
        commit = commit_of(entry.id, entry.revision, self.store) if is_id else None
        if not commit and not (named and is_id):
            known = nearest(name, named_files(self.roots, "configs/models"))
            raise UserError(f"the model '{name}' is no folder ({folder}), named model or reachable hub id. {known}")
        return entry.model_copy(update={"revision": commit})

    def _locate_data(self, name: str) -> DataEntry:
        named = None
        if name in self._declared_data:
            named = self._declared_data[name], self.folder
        elif not _under(self.folder, name).exists():
            named = self._entry(DataEntry, "data", name)
            if not named:
                missing = _under(self.folder, name)
                beside = [str(Path(name).with_name(path.name)) for path in missing.parent.glob("*.*")]
                known = nearest(name, [*beside, *named_files(self.roots, "configs/data")])
                raise UserError(f"'{name}' is no file ({missing}) or named data set. {known}")
        entry, base = named or (DataEntry(file=name), self.folder)
        if entry.file:
            entry = entry.model_copy(update={"file": str(_under(base, entry.file))})
        if entry.path and not os.environ.get("GLARE_DATA"):
            raise UserError(
                f"'{name}' is read from $GLARE_DATA/{entry.path}, but GLARE_DATA is not set.{_source(entry)}"
            )
        if not data_path(entry).exists():
            raise UserError(f"'{name}' is missing: there is no {data_path(entry)}.{_source(entry)}")
        return entry.model_copy(update={"sha256": self._digest(name, data_path(entry), entry.sha256)})

    def _digest(self, name: str, path: Path, expected: str | None) -> str:
        digest = content_digest(path, self.store.digests if self.store else None)
        if expected and digest != expected:
            raise ChangedInput(f"'{name}' has changed: {path} has SHA-256 {digest}, and {expected} is expected.")
        return digest

    def _with_deepspeed(self, resources: Resources) -> Resources:
        if not isinstance(name := resources.deepspeed, str):
            return resources
        files = named_files(self.roots, "configs/deepspeed")
        if name not in files:
            raise UserError(f"unknown DeepSpeed config '{name}'. {nearest(name, files)}")
        return resources.model_copy(update={"deepspeed": read_document(files[name]).value})


class ChangedInput(UserError):
    """An input's content is not what its entry, launch or pin says."""


def layout_of(changes: Mapping[str, Any]) -> dict[str, Any]:
    _only(changes, ("layout",))
    if not isinstance(layout := changes.get("layout", {}), dict):
        raise UserError("`layout` takes keys and values.")
    return layout


def _only(changes: Mapping[str, Any], allowed: tuple[str, ...]) -> None:
    for key in changes:
        if key not in allowed:
            raise UserError(f"unknown key '{key}'. {nearest(key, allowed)}")


def _under(folder: Path, path: str) -> Path:
    return Path(os.path.normpath(folder / Path(path).expanduser()))


def data_path(entry: DataEntry) -> Path:
    return Path(entry.file) if entry.file else Path(os.environ["GLARE_DATA"]).resolve() / str(entry.path)


def _source(entry: DataEntry) -> str:
    return f" Get it from: {entry.source}" if entry.source else ""
