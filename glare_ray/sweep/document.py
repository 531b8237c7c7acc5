"""YAML files as people type them, with the line of every key for error messages."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from glare_ray.errors import UserError, nearest
from glare_ray.tables import open_text

MAX_BYTES = 16 * 2**20
MAX_DEPTH = 32
MAX_VALUES = 1_000_000

Keys = tuple[str | int, ...]
M = TypeVar("M", bound=BaseModel)

# YAML 1.2 without octals: `no`, `007` and `2024-01-01` stay texts until a parameter's type says otherwise.
_SCALARS: list[tuple[re.Pattern[str], Any]] = [
    (re.compile(r"null|Null|NULL|~|"), lambda _: None),
    (re.compile(r"(?i)true|false"), lambda text: text.lower() == "true"),
    (re.compile(r"[-+]?(0|[1-9]\d{0,30})"), int),
    (re.compile(r"[-+]?((\d+\.\d*|\.\d+)([eE][-+]?\d{1,2})?|\d+[eE][-+]?\d{1,2})"), float),
]


@dataclass
class Document:
    """Plain values, and where each came from."""

    origin: str
    value: Any = None
    places: dict[Keys, str] = field(default_factory=dict)

    def error(self, keys: Keys, message: str) -> UserError:
        known = (keys[:length] for length in range(len(keys), 0, -1) if keys[:length] in self.places)
        return UserError(f"{self.places.get(next(known, ()), self.origin)}: {message}")

    def alias(self, old: Keys, new: Keys) -> None:
        """Records that the value under `old` now also stands under `new`."""
        self.places |= {(*new, *keys[len(old) :]): at for keys, at in self.places.items() if keys[: len(old)] == old}

    def validate(self, model: type[M], value: Any, keys: Keys = (), moved: Mapping[str, Keys] | None = None) -> M:
        """`moved` says where the fields that do not stand under `keys` were written."""

        def fail(location: Sequence[str | int], message: str) -> UserError:
            head = (moved or {}).get(str(location[0]), (*keys, location[0])) if location else keys
            return self.error((*head, *location[1:]), message)

        try:
            checked = model.model_validate(value)
        except ValidationError as error:
            raise fail(*_explain(model, error)) from None
        for name, given in value.items():
            if isinstance(given, bool) and not isinstance(getattr(checked, name, given), bool):
                raise fail([name], f"'{name}' cannot be {str(given).lower()}.")
        return checked


def read_document(path: Path) -> Document:
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{path} is over the limit of {MAX_BYTES >> 20} MiB for a YAML file.")
    with open_text(path) as file:
        return parse_document(file.read(), str(path))


def parse_document(text: str, origin: str) -> Document:
    document = Document(origin)
    try:
        depth = 0
        for event in yaml.parse(text, yaml.CBaseLoader):  # Composing recurses, so depth is checked before it.
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise UserError(f"{origin}: nested more than {MAX_DEPTH} levels deep.")
        root = yaml.compose(text, yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        tabs = " Indent with spaces, not tabs." * ("\t" in "".join(text.split("\n")[line : line + 1]))
        raise UserError(f"{origin}, line {line + 1}: not valid YAML: {error.problem}.{tabs}") from None
    except yaml.YAMLError as error:
        raise UserError(f"{origin}: not valid YAML: {error}") from None
    if root:
        _check_size(root, origin, {}, 0)
        document.value = _build(root, (), document)
    return document


def write_document(path: Path, value: Any, header: str = "") -> None:
    """Quotes every text that `read_document` would take for something else."""

    class Dumper(yaml.SafeDumper):
        pass

    def text(dumper: yaml.SafeDumper, value: str) -> yaml.Node:
        quoted = any(pattern.fullmatch(value) for pattern, _ in _SCALARS)
        return dumper.represent_scalar("tag:yaml.org,2002:str", value, "'" if quoted else None)

    Dumper.add_representer(str, text)
    body = yaml.dump(value, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=120)
    path.write_text(header + body, encoding="utf-8")


def _check_size(node: yaml.Node, origin: str, sizes: dict[int, int], depth: int) -> int:
    """Counts values as aliases would expand them, without expanding."""
    if depth > MAX_DEPTH:
        raise UserError(f"{origin}: aliases refer to themselves or nest more than {MAX_DEPTH} levels deep.")
    if isinstance(node, yaml.ScalarNode):
        return 1
    if id(node) not in sizes:
        children = [value for _, value in node.value] if isinstance(node, yaml.MappingNode) else node.value
        sizes[id(node)] = 1 + sum(_check_size(child, origin, sizes, depth + 1) for child in children)
    if sizes[id(node)] > MAX_VALUES:
        raise UserError(f"{origin}: more than {MAX_VALUES:,} values once aliases are expanded.")
    return sizes[id(node)]


def _build(node: yaml.Node, keys: Keys, document: Document) -> Any:
    document.places.setdefault(keys, f"{document.origin}, line {node.start_mark.line + 1}")
    if len(keys) > MAX_DEPTH:
        raise document.error(keys, f"aliases nest more than {MAX_DEPTH} levels deep.")
    if isinstance(node, yaml.ScalarNode):
        plain = () if node.style else _SCALARS
        return next((convert(node.value) for pattern, convert in plain if pattern.fullmatch(node.value)), node.value)
    if isinstance(node, yaml.SequenceNode):
        return [_build(item, (*keys, index), document) for index, item in enumerate(node.value)]
    mapping: dict[str, Any] = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode):
            raise document.error(keys, "a key must be a plain name.")
        document.places[(*keys, key.value)] = f"{document.origin}, line {key.start_mark.line + 1}"
        if key.value in mapping:
            raise document.error((*keys, key.value), f"'{key.value}' is given twice.")
        mapping[key.value] = _build(value, (*keys, key.value), document)
    merged = mapping.pop("<<", [])
    for base in merged if isinstance(merged, list) else [merged]:
        if not isinstance(base, dict):
            raise document.error((*keys, "<<"), "only mappings can be merged.")
        mapping = base | mapping
    return mapping


def _explain(model: type[BaseModel], error: ValidationError) -> tuple[Keys, str]:
    problems = error.errors()
    # A misspelt key also shows as a missing one; the misspelling is the cause.
    first = next((problem for problem in problems if problem["type"] == "extra_forbidden"), problems[0])
    location = first["loc"]
    if first["type"] == "extra_forbidden":
        return location, f"unknown key '{location[-1]}'. {nearest(str(location[-1]), _keys(model, len(location) > 1))}"
    if first["type"] == "missing":
        return location, f"'{location[-1]}' is missing."
    # A union reports once for each alternative, under the alternative's name.
    same = [p for p in problems if p["loc"][:1] == location[:1] and p["input"] is first["input"]]
    path = location[:-1] if len(same) > 1 else location
    reasons = [
        p["msg"].removeprefix("Value error, ").replace("Input should", "should").split(", unable")[0] for p in same
    ]
    if not path:
        return (), reasons[0] if first["type"] == "value_error" else "expected keys and values."
    choices = [name for p in same if p["type"] == "literal_error" for name in re.findall(r"'(.*?)'", p["msg"])]
    hint = nearest(str(first["input"]), choices)
    hint = hint if hint.startswith("Did") else ""
    if isinstance(first["input"], list) and first["type"].endswith("_type"):
        hint = "To try several values, list them under `grid`."
    name = ".".join(map(str, path))
    return path, f"'{name}' is {first['input']!r:.60}, but {' or '.join(dict.fromkeys(reasons))}. {hint}".strip()


def _keys(model: type[BaseModel], nested: bool) -> set[str]:
    if not nested:
        return set(model.model_fields)
    return {key for part in model.model_json_schema().get("$defs", {}).values() for key in part.get("properties", ())}
