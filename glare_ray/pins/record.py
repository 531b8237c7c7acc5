"""What a pin holds, and reading and writing one."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from glare_ray.errors import UserError, nearest
from glare_ray.store.files import temporary_beside
from glare_ray.sweep.catalog import named_files, search_roots
from glare_ray.sweep.document import Document, read_document, write_document

FORMAT = 1
_HEADER = "# Check with `glare verify FILE`; run with `glare run FILE`. Paths are relative to this file.\n"

Value = int | float | None
Rows = dict[str, dict[str, Value]]
Margin = Annotated[float, Field(ge=0)]


class _Closed(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Tolerances(_Closed):
    """A whole number must be equal, and any other within `absolute + relative * |expected|`, unless in `figures`."""

    absolute: Margin = 1e-5
    relative: Margin = 1e-3
    figures: dict[str, Margin] = {}
    """Absolute tolerances, by `TABLE.COLUMN`."""
    measured: str | None = None

    def of(self, measure: str, expected: Value) -> float:
        usual = self.absolute + self.relative * abs(expected) if isinstance(expected, float) else 0.0
        return max(usual, self.figures.get(measure, 0.0))


class Results(_Closed):
    tables: dict[str, Rows] = {}
    """The report's tables: by definition, row and column."""
    trials: Rows = Field(min_length=1)
    """Each trial's row counts and column means."""


class Pin(_Closed):
    format: int = FORMAT
    launch: str
    spec: dict[str, Any]
    parameters: dict[str, dict[str, list[Any]]]
    """By stage, every value that each parameter took, seeds and defaults included."""
    environment: dict[str, dict[str, Any]]
    tolerances: Tolerances = Tolerances()
    results: Results


def pin_path(name: str) -> Path | None:
    """A file, or the name of a lab's or shipped pin."""
    path = Path(name).expanduser()
    return path if path.is_file() else named_files(search_roots(Path.cwd()), "configs/pins").get(name)


def is_pin(path: Path) -> bool:
    value = read_document(path).value
    return isinstance(value, dict) and "results" in value and "spec" in value


def read_pin(name: str) -> tuple[Pin, Document, Path]:
    """Also gives the spec with its lines for messages, and the pin's path."""
    if not (path := pin_path(name)):
        shipped = named_files(search_roots(Path.cwd()), "configs/pins")
        raise UserError(f"'{name}' is no file or shipped pin. {nearest(name, shipped)}")
    document = read_document(path)
    if not isinstance(document.value, dict) or "spec" not in document.value:
        raise UserError(f"{path} is not a pin. Make one with `glare pin SWEEP -o FILE`.")
    if isinstance(version := document.value.get("format"), int) and version > FORMAT:
        raise UserError(f"{path} has pin format {version}, newer than {FORMAT}. Upgrade glare-ray.")
    pin = document.validate(Pin, document.value)
    document.value = pin.spec
    document.alias(("spec",), ())
    return pin, document, path.resolve()


def check_target(path: Path) -> None:
    if path.is_dir() or (path.exists() and path.stat().st_size and not is_pin(path)):
        raise UserError(f"{path} exists and is not a pin. Name another file.")


def write_pin(path: Path, pin: Pin) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = temporary_beside(path)
    write_document(temporary, pin.model_dump(mode="json"), _HEADER)
    temporary.replace(path)
