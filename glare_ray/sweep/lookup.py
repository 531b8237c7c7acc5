"""Finds a task by name: one of ours, or a lab's own with the source files that identify it."""

import ast
import importlib
import inspect
import pkgutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from glare_ray.errors import UserError, nearest
from glare_ray.store.fingerprint import fingerprint
from glare_ray.sweep.task import AnyTask, BaseTask

_BUILT_IN = "glare_ray.tasks"


@dataclass(frozen=True)
class TaskRef:
    name: str
    root: Path | None = None
    """The folder that holds a lab's module. None for our tasks and for installed packages."""

    @property
    def label(self) -> str:
        return self.name.rpartition(":")[2]

    def load(self) -> AnyTask:
        module_name, own, attribute = self.name.partition(":")
        if not own:
            module = importlib.import_module(f"{_BUILT_IN}.{self.name.replace('-', '_')}")
            classes = [item for item in vars(module).values() if _is_task(item) and item.__module__ == module.__name__]
            if not classes:
                raise UserError(f"'{self.name}' is not a task.")
            return classes[0]()
        if self.root and str(self.root) not in sys.path:
            sys.path.insert(0, str(self.root))
        try:
            module = importlib.import_module(module_name)
        except Exception as error:
            where = "" if self.root else " A lab's module goes beside the spec, or in the folder above it."
            raise UserError(f"cannot import '{module_name}': {type(error).__name__}: {error}.{where}") from None
        tasks = {name: item for name, item in vars(module).items() if _is_task(item)}
        if attribute not in tasks:
            raise UserError(f"'{module_name}' has no complete task named '{attribute}'. {nearest(attribute, tasks)}")
        if absent := [name for name in ("params", "tables") if not hasattr(tasks[attribute], name)]:
            raise UserError(f"'{self.name}' must set {' and '.join(absent)}.")
        return tasks[attribute]()

    @cached_property
    def sources(self) -> list[Path]:
        """A lab's module and every module of the lab's that it imports, even inside a function."""
        module = self.name.partition(":")[0]
        if not self.root:
            return [Path(inspect.getfile(type(self.load())))] if ":" in self.name else []
        found: set[Path] = set()
        _follow(module, self.root, found)
        return sorted(found)

    @cached_property
    def code_digest(self) -> str:
        """Comments and layout do not count."""
        return fingerprint([ast.unparse(ast.parse(path.read_bytes())) for path in self.sources]) if self.sources else ""


def find_task(name: str, roots: Sequence[Path]) -> TaskRef:
    if ":" in name:
        module = name.partition(":")[0]
        own = module.split(".")[0] != "glare_ray"
        return TaskRef(name, next((root for root in roots if own and _file_of(module, root)), None))
    folder = importlib.import_module(_BUILT_IN).__path__
    names = [module.name.replace("_", "-") for module in pkgutil.iter_modules(folder) if module.name[0] != "_"]
    if name.replace("_", "-") not in names:
        raise UserError(f"unknown task '{name}'. {nearest(name, names)} A lab's own is written package.module:Name.")
    return TaskRef(name.replace("_", "-"))


def _is_task(item: object) -> bool:
    return inspect.isclass(item) and issubclass(item, BaseTask) and not inspect.isabstract(item)


def _file_of(module: str, root: Path) -> Path | None:
    stem = root.joinpath(*module.split("."))
    return next((path for path in (stem / "__init__.py", stem.with_name(f"{stem.name}.py")) if path.is_file()), None)


def _follow(module: str, root: Path, found: set[Path]) -> None:
    parts = module.split(".")
    for length in range(1, len(parts) + 1):
        path = _file_of(".".join(parts[:length]), root)
        if not path or path in found or parts[0] == "glare_ray":
            continue
        found.add(path)
        package = path.relative_to(root).parts[:-1]
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                for alias in node.names:
                    _follow(alias.name, root, found)
            elif isinstance(node, ast.ImportFrom):
                base = package[: len(package) + 1 - node.level] if node.level else ()
                for alias in node.names:
                    _follow(".".join(filter(None, (*base, node.module, alias.name))), root, found)
