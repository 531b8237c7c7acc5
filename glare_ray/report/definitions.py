"""Report definitions: one SQL file each, with a YAML header in its first comment."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from glare_ray.errors import UserError, nearest

_FILE = re.compile(r"\s*/\*(?P<header>.*?)\*/(?P<body>.*)", re.DOTALL)
_EXAMPLES = re.compile(r"^--[ \t]*examples[ \t]*(?::(.*))?$", re.MULTILINE | re.IGNORECASE)

Columns = Annotated[list[str], BeforeValidator(lambda names: [names] if isinstance(names, str) else names)]


class _Closed(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class Figure(_Closed):
    kind: Literal["line", "bar", "box", "scatter"]
    x: str
    y: Columns
    series: Columns = []
    panels: Columns = []
    x_label: str | None = None
    y_label: str | None = None
    log_x: bool = False
    log_y: bool = False
    fit: bool = False


class Paper(_Closed):
    source: str
    values: list[dict[str, Any]] = []


class Shared(_Closed):
    """A file whose name starts with an underscore: views and macros for the rest of its folder."""

    name: str
    query: str
    needs: Columns = []


class Definition(_Closed):
    name: str
    query: str
    needs: Columns
    title: str
    texts: bool
    caption: str = ""
    keys: Columns = []
    across: str | None = None
    labels: dict[str, str] = {}
    digits: dict[str, int] = {}
    figure: Figure | None = None
    table: bool = True
    paper: Paper | None = None
    unpinned: Columns = []
    tolerance: dict[str, float] = {}
    examples: str = ""
    examples_title: str = "Examples"

    def label(self, column: str) -> str:
        return self.labels.get(column, column.replace("_", " "))

    def columns_named(self) -> list[str]:
        figure = self.figure
        drawn = [figure.x, *figure.y, *figure.series, *figure.panels] if figure else []
        printed = [column for row in self.paper.values for column in row] if self.paper else []
        return [*self.keys, *drawn, *printed, *self.unpinned, *self.tolerance]


def parse(name: str, source: str, where: str) -> Definition | Shared:
    """`name` is FOLDER/STEM, and `where` names the source in messages."""
    parts = _FILE.fullmatch(source)
    if not parts:
        raise UserError(f"{where}: a definition starts with a YAML header between /* and */.")
    try:
        header = yaml.safe_load(parts["header"]) or {}
    except yaml.YAMLError as error:
        raise UserError(f"{where}: the header is not YAML: {' '.join(str(error).split())}") from None
    if not isinstance(header, dict):
        raise UserError(f"{where}: the header should hold keys and values, such as 'title: Accuracy'.")
    query, *examples = _EXAMPLES.split(parts["body"], maxsplit=1)
    fields = {**header, "name": name, "query": query}
    if examples:
        fields |= {"examples_title": (examples[0] or "Examples").strip(), "examples": examples[1]}
    kind = Shared if Path(name).name.startswith("_") else Definition
    try:
        definition = kind.model_validate(fields)
    except ValidationError as error:
        raise UserError(f"{where}: {_explain(error, kind)}") from None
    if isinstance(definition, Definition) and definition.across not in (None, *definition.keys):
        raise UserError(f"{where}: 'across' must be one of the keys ({', '.join(definition.keys) or 'none'}).")
    return definition


def _explain(error: ValidationError, kind: type[BaseModel]) -> str:
    # A misspelt key also shows up as a missing one; the misspelling is the cause.
    first = min(error.errors(), key=lambda item: item["type"] != "extra_forbidden")
    place = [str(part) for part in first["loc"]]
    if first["type"] != "extra_forbidden":
        return f"'{'.'.join(place)}': {first['msg']}."
    nested: dict[str, type[BaseModel]] = {"figure": Figure, "paper": Paper}
    owner = nested[place[0]] if len(place) > 1 else kind
    return f"unknown key '{'.'.join(place)}'. {nearest(place[-1], owner.model_fields)}"


def name_of(path: Path) -> str:
    return f"{path.parent.name}/{path.stem}"


def load(path: Path) -> Definition | Shared:
    try:
        source = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise UserError(f"{path}: not UTF-8. Save it as UTF-8.") from None
    return parse(name_of(path), source, str(path))


def definition_files(roots: Iterable[Path], folders: list[str] | None) -> list[Path]:
    """The files of the named folders (or of all), in running order. A file in an earlier root replaces a later one."""
    files: dict[str, dict[str, Path]] = {}
    for root in roots:
        for path in root.glob("*/[!.]*.sql"):
            files.setdefault(path.parent.name, {}).setdefault(path.name, path)
    for folder in folders or []:
        if folder not in files:
            raise UserError(f"report: there is no folder '{folder}' in reports/definitions. {nearest(folder, files)}")
    return [
        files[folder][name]
        for folder in (dict.fromkeys(folders) if folders else sorted(files))
        for name in sorted(files[folder], key=lambda name: (not name.startswith("_"), name))
    ]
