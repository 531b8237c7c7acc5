"""The one reader of users' tables: CSV and its relatives, JSON Lines, Parquet, and one text per line."""

import csv
import json
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

import pyarrow as pa

from glare_ray.errors import UserError, nearest

MAX_BYTES = 4 * 2**30
MAX_CELL = 10_000_000
_TITLE_ROWS = 50
_DELIMITERS = ",;\t|"
_LAYOUT = ("delimiter", "header", "quoted", "rename", "spill")
_NO_DELIMITER = "\x1f"
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")


def read_table(
    path: Path | str,
    required: Sequence[str],
    optional: Sequence[str] = (),
    *,
    delimiter: str | None = None,
    header: Sequence[str] | None = None,
    quoted: bool = True,
    rename: Mapping[str, str] | None = None,
    spill: str | None = None,
    **unknown: object,
) -> pa.Table:
    """The asked columns that the file has, under the asked names, and each row's `line` in the file.

    `header` names the columns of a file that has no header row. `rename` maps the file's names to the asked ones.
    `spill` is the column that takes a row's extra cells, for files whose texts hold unquoted delimiters.
    """
    path = Path(path)
    _check_layout(path, delimiter, rename, unknown)
    if not path.is_file():
        raise UserError(f"{path}: no such file.")
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{path} is over the limit of {MAX_BYTES >> 30} GiB. Split it.")
    wanted = _Wanted(path, required, optional, rename or {})
    suffix = path.suffix.lower()
    if suffix in (".xlsx", ".xls", ".ods"):
        raise UserError(f"{path} is a workbook. Save the sheet as 'CSV UTF-8'.")
    if suffix in (".parquet", ".pq"):
        return _parquet(wanted)
    with open_text(path) as file:
        if suffix in (".jsonl", ".ndjson", ".json"):
            return _json_lines(file, wanted)
        if suffix == ".txt" and len(required) == 1 and not (delimiter or header or rename):
            lines = [(number, text.rstrip("\n")) for number, text in enumerate(file, 1) if text.strip()]
            return _table({required[0]: [text for _, text in lines]}, [number for number, _ in lines], pa.string())
        return _delimited(file, wanted, delimiter, header, quoted, spill)


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            yield file
    except UnicodeDecodeError:
        raise UserError(f"{path} is not UTF-8 text. Save it as UTF-8 (in Excel, 'CSV UTF-8').") from None


def numbers(table: pa.Table, column: str, path: Path | str) -> pa.Array:
    """A column as float64, null where empty. Takes decimal commas and percent signs."""
    cells = table[column]
    if pa.types.is_integer(cells.type) or pa.types.is_floating(cells.type):
        return cells.cast(pa.float64()).combine_chunks()
    texts = ["" if cell is None else str(cell).strip() for cell in cells.to_pylist()]
    commas_are_decimal = any("," in text and not _MAYBE_THOUSANDS.fullmatch(text) for text in texts)
    values: list[float | None] = []
    for row, text in enumerate(texts):
        try:
            if "," in text and not commas_are_decimal:
                raise ValueError
            value = float(text.rstrip("% \u00a0").replace(",", ".").replace("\u2212", "-")) if text else None
            if value is not None and not math.isfinite(value):
                raise ValueError
        except ValueError:
            ambiguous = _MAYBE_THOUSANDS.fullmatch(text)
            why = (
                "could hold a decimal comma or a thousands mark; write it with a point"
                if ambiguous
                else "is not a number"
            )
            raise UserError(f"{path}, line {table['line'][row]}: {column} '{text[:40]}' {why}.") from None
        values.append(value / 100 if value is not None and text.endswith("%") else value)
    return pa.array(values, pa.float64())


def without_zero_decimals(cell: str) -> str:
    """A spreadsheet may write 3 as 3.0 or 3,00. `3,000` could be three thousand, and stays."""
    return re.sub(r"^([+-]?\d+)[.,]0{1,2}$", r"\1", cell)


def _check_layout(path: Path, delimiter: object, rename: object, unknown: Mapping[str, object]) -> None:
    """The keywords of `read_table` come straight from a `layout` in a user's YAML."""
    for key in unknown:
        raise UserError(f"{path}: its layout has the unknown key '{key}'. {nearest(key, _LAYOUT)}")
    if delimiter and not (isinstance(delimiter, str) and len(delimiter) == 1):
        raise UserError(f'{path}: its `delimiter` must be one character. Write a tab as "\\t", in double quotes.')
    if rename and not isinstance(rename, Mapping):
        raise UserError(f"{path}: its `rename` must map the file's names to ours, as in {{review: text}}.")


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


class _Wanted:
    """Matches a file's column names to the asked ones, whatever their case and spacing."""

    def __init__(self, path: Path, required: Sequence[str], optional: Sequence[str], rename: Mapping[str, str]) -> None:
        self.path, self.required = path, required
        source = {ours: theirs for theirs, ours in rename.items()}
        self.source = {name: source.get(name, name) for name in (*required, *optional)}

    def matches(self, names: Sequence[str]) -> int:
        plain = set(map(_plain, names))
        return sum(_plain(self.source[name]) in plain for name in self.required or self.source)

    def positions(self, names: Sequence[str]) -> dict[str, int]:
        plain = list(map(_plain, names))
        found = {}
        for ours, theirs in self.source.items():
            if plain.count(_plain(theirs)) > 1:
                raise UserError(f"{self.path} has more than one column named '{theirs}'. Rename all but one.")
            if _plain(theirs) in plain:
                found[ours] = plain.index(_plain(theirs))
            elif ours in self.required:
                raise UserError(f"{self.path} has no column '{theirs}'. {nearest(theirs, (n[:40] for n in names))}")
        return found


def _table(columns: Mapping[str, Any], lines: Sequence[int], kind: pa.DataType | None = None) -> pa.Table:
    arrays = {name: pa.array(cells, kind) if isinstance(cells, list) else cells for name, cells in columns.items()}
    return pa.table({**arrays, "line": pa.array(lines, pa.int64())})


def _parquet(wanted: _Wanted) -> pa.Table:
    import pyarrow.parquet as pq

    try:
        file = pq.ParquetFile(wanted.path)
        names = file.schema_arrow.names
        chosen = {ours: names[at] for ours, at in wanted.positions(names).items()}
        table = file.read(list(chosen.values()))
    except (pa.ArrowInvalid, OSError) as error:
        raise UserError(f"{wanted.path} is not a readable Parquet file: {error}") from None
    return _table({ours: table[theirs] for ours, theirs in chosen.items()}, range(1, len(table) + 1))


def _json_lines(file: TextIO, wanted: _Wanted) -> pa.Table:
    records, lines = [], []
    for number, text in enumerate(file, 1):
        if text.strip():
            try:
                records.append({_plain(key): value for key, value in json.loads(text).items()})
            except (ValueError, AttributeError, RecursionError):
                raise UserError(f"{wanted.path}, line {number}: expected one JSON object per line.") from None
            lines.append(number)
    names = list(dict.fromkeys(key for record in records for key in record))
    columns = {}
    for ours, at in wanted.positions(names).items():
        cells = [record.get(names[at]) for record in records]
        try:
            columns[ours] = pa.array(cells)
        except (pa.ArrowException, OverflowError, UnicodeEncodeError):
            if any(isinstance(cell, list | dict) for cell in cells):
                raise UserError(f"{wanted.path}: '{names[at]}' does not have the same shape on every line.") from None
            columns[ours] = pa.array([None if cell is None else str(cell) for cell in cells])
    return _table(columns, lines)


def _find_header(head: list[str], wanted: _Wanted, delimiters: str) -> tuple[int, str, list[str]]:
    """The first row, split the widest way, that holds the most of the required names."""
    rows = [
        (at, mark, next(csv.reader([text], delimiter=mark, skipinitialspace=True)))
        for at, text in enumerate(head)
        if re.sub(r'[\s"]', "", text).strip(delimiters)
        for mark in delimiters
    ]
    if not rows:
        raise UserError(f"{wanted.path} is empty.")
    at, mark, names = max(rows, key=lambda row: (wanted.matches(row[2]), -row[0], len(row[2])))
    # With one column there is nothing to separate, and commas belong to the text.
    return at + 1, mark if len(names) > 1 else _NO_DELIMITER, names


def _delimited(
    file: TextIO, wanted: _Wanted, delimiter: str | None, header: Sequence[str] | None, quoted: bool, spill: str | None
) -> pa.Table:
    csv.field_size_limit(MAX_CELL)
    if header:
        skip, mark, names = 0, delimiter or ",", list(header)
    else:
        head = [text[:100_000] for text in islice(file, _TITLE_ROWS)]
        skip, mark, names = _find_header(head, wanted, delimiter or _DELIMITERS)
        file.seek(0)
    positions = wanted.positions(names)
    plain = list(map(_plain, names))
    if spill and spill not in positions and _plain(spill) not in plain:
        raise UserError(f"{wanted.path} has no column '{spill}' to spill into. {nearest(spill, names)}")
    spill_at = None if not spill else positions[spill] if spill in positions else plain.index(_plain(spill))
    named, needed = max(at for at, name in enumerate(plain) if name) + 1, max(positions.values(), default=-1) + 1

    quoting: Any = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    reader = csv.reader(
        islice(file, skip, None), delimiter=mark, quoting=quoting, skipinitialspace=spill is None, strict=True
    )
    columns: dict[str, list[str]] = {name: [] for name in positions}
    lines: list[int] = []
    ragged, width, line = [], len(names), skip + 1
    try:
        for row in reader:
            if any(map(str.strip, row)) and row != names:
                if spill_at is not None and (extra := len(row) - len(names)) > 0:
                    row[spill_at : spill_at + extra + 1] = [mark.join(row[spill_at : spill_at + extra + 1])]
                if not lines:  # Some programs end each row, but not the header, with a delimiter.
                    width = max(width, len(row))
                lines.append(line)
                if not needed <= len(row) <= width or any(map(str.strip, row[named:])):
                    ragged.append(line)
                else:
                    for name, at in positions.items():
                        columns[name].append(row[at] if name == "text" else row[at].strip())
            line = skip + reader.line_num + 1
    except csv.Error as error:
        raise UserError(
            f"{wanted.path}, line {line}: {error}. Inside a quoted cell, write a quote as two quotes; "
            "if quotes are plain text in this file, set `layout: {quoted: false}`."
        ) from None
    if ragged:
        raise UserError(
            f"{wanted.path}: {len(ragged)} row(s) do not fit the header's {named} columns: line "
            f"{', '.join(map(str, ragged[:10]))}{' and more' * (len(ragged) > 10)}. Quote cells that hold {mark!r}, "
            "or name the column that takes the extra cells with `layout: {spill: COLUMN}`."
        )
    return _table(columns, lines, pa.string())
