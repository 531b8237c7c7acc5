"""The explanations format, one row per minimal sufficient explanation (MSX), and what makes a row bad."""

from pathlib import Path
from typing import Any

import duckdb
import numpy as np
import pyarrow as pa

from glare_ray.errors import UserError
from glare_ray.tables import numbers, read_table

REQUIRED = ["image_id", "class", "confidence", "objects"]
OPTIONAL = ["true_class", "image", "mask"]

_BAD_ROWS = {
    "image_id IS NULL": "image_id is empty",
    "class IS NULL": "class is empty",
    "confidence IS NULL OR isnan(confidence)": "confidence is empty",
    "confidence NOT BETWEEN 0 AND 1": "confidence is {confidence:g}, but must be a probability from 0 to 1",
    "list_bool_or([regexp_matches(name, '^\\[.*\\]$') FOR name IN objects])": (
        "objects is written as {objects[0]}; separate the names by | alone, as in bed|lamp"
    ),
}


def read_explanations(path: Path, **layout: Any) -> pa.Table:
    """Rows of a CSV, JSON Lines or Parquet file, each with its `line`."""
    rows = read_table(path, required=REQUIRED, optional=OPTIONAL, **layout)
    return rows.set_column(rows.column_names.index("confidence"), "confidence", numbers(rows, "confidence", path))


def check_rows(connection: duckdb.DuckDBPyConnection, rows: pa.Table, source: Path) -> None:
    """Fills the temporary table `checked` with trimmed names, sorted objects and absolute paths, or names a bad row."""
    if not rows.num_rows:
        raise UserError(f"{source} holds no explanations.")
    if not (from_file := "line" in rows.column_names):
        rows = rows.append_column("line", pa.array(np.arange(1, rows.num_rows + 1)))
    for column in OPTIONAL:
        if column not in rows.column_names:
            rows = rows.append_column(column, pa.nulls(rows.num_rows, pa.string()))
    kind = rows.schema.field("objects").type
    is_list = hasattr(kind, "value_field")
    if pa.types.is_nested(kind.value_type if is_list else kind):
        raise UserError(f"{source}: objects must be a list of names, or names separated by |, not {kind}.")
    objects = "objects::VARCHAR[]" if is_list else "string_split(objects::VARCHAR, '|')"
    connection.register("given", rows)
    connection.execute(
        f"""
        CREATE TEMP MACRO cell(x) AS nullif(trim(x::VARCHAR), '');
        CREATE TEMP MACRO named(x) AS nfc_normalize(cell(x));
        CREATE TEMP MACRO located(x, folder) AS if(x LIKE '/%', x, folder || '/' || replace(x, '\\', '/'));
        CREATE TEMP TABLE checked AS
        SELECT line, cell(image_id) AS image_id, named(class) AS class, named(true_class) AS true_class,
               confidence::DOUBLE AS confidence,
               coalesce(list_sort(list_distinct([named(name) FOR name IN {objects}])), []) AS objects,
               located(cell(image), $folder) AS image, located(cell(mask), $folder) AS mask
        FROM given
        """,
        {"folder": str(source.resolve().parent)},
    )
    for condition, problem in _BAD_ROWS.items():
        found = connection.execute(f"SELECT line, confidence, objects FROM checked WHERE {condition} ORDER BY line")
        if bad := found.fetchone():
            raise UserError(f"{source}, line {bad[0]}: {problem.format(confidence=bad[1], objects=bad[2])}.")
    _check_agreement(connection, source)
    if from_file:  # A classifier's own names are exact: ImageNet has both `Cardigan` and `cardigan`.
        _check_spellings(connection, source)


def _check_spellings(connection: duckdb.DuckDBPyConnection, source: Path) -> None:
    """`Bed` beside `bed` would split every count in two, unless they really are two things."""
    for kind, names in ("class", "[class, true_class]"), ("object", "objects"):
        twins = connection.execute(
            f"""
            SELECT list(name ORDER BY line), max(line)
            FROM (SELECT name, min(line) AS line FROM (SELECT line, unnest({names}) AS name FROM checked) GROUP BY name)
            GROUP BY replace(lower(name), ' ', '_') HAVING count(*) > 1 ORDER BY 2 LIMIT 1
            """
        ).fetchone()
        if twins:
            (first, *_, last), line = twins
            raise UserError(f"{source}, line {line}: the {kind} '{last}' is also written '{first}'. Use one spelling.")


def _check_agreement(connection: duckdb.DuckDBPyConnection, source: Path) -> None:
    """All rows of an image describe one prediction. A path need only be given on one of them."""
    columns = ["class", "confidence", "true_class", "image", "mask"]
    differs = " OR ".join(f"min({column}) <> max({column})" for column in columns)
    image = connection.execute(
        f"SELECT image_id FROM checked GROUP BY ALL HAVING {differs} OR count(true_class) NOT IN (0, count(*)) "
        "ORDER BY min(line) LIMIT 1"
    ).fetchone()
    if image is None:
        return
    rows = connection.execute(
        f"SELECT line, {', '.join(columns)} FROM checked WHERE image_id = ? ORDER BY line",
        image,
    )
    lines, *cells = zip(*rows.fetchall(), strict=True)
    for column, values in zip(columns, cells, strict=True):
        stated = [(line, value) for line, value in zip(lines, values, strict=True) if value or column in columns[:3]]
        for line, value in stated[1:]:
            if value != stated[0][1]:
                raise UserError(
                    f"{source}, line {line}: image '{image[0]}' has {column} {value!r}, but {stated[0][1]!r} on line "
                    f"{stated[0][0]}. All rows of an image must agree."
                )
