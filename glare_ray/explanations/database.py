"""The explanation database: a versioned DuckDB file, built once and then only read."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

import duckdb
import pyarrow as pa

from glare_ray.errors import UserError, nearest
from glare_ray.explanations.rows import check_rows, read_explanations

FORMAT_VERSION = 1
TABLES = ("images", "uses", "explanations")
"""What questions may read. The other tables describe the database."""

# Every table is sorted by class, so a question about one class skips the row groups of the others.
_BUILD = """
CREATE MACRO pct(b) AS 100 * avg(b::INT);
CREATE MACRO has(list, x) AS list_contains(list, x);

CREATE TABLE explanations AS
SELECT DISTINCT image_id, class, true_class, confidence, objects, len(objects)::INT AS size
FROM checked ORDER BY class, image_id, size, objects;

CREATE TABLE uses AS
WITH counts AS (SELECT image_id, count(*) AS found FROM explanations GROUP BY ALL)
SELECT image_id, class, true_class, confidence, object, count(*) = any_value(found) AS necessary
FROM (SELECT *, unnest(objects) AS object FROM explanations) JOIN counts USING (image_id)
GROUP BY ALL ORDER BY class, object, image_id;

CREATE TABLE images AS
WITH used AS (
    SELECT image_id, list_sort(list(object)) AS objects, list_sort(list(object) FILTER (necessary)) AS necessary
    FROM uses GROUP BY ALL
), listed AS (SELECT image_id, class, true_class, confidence, max(image) AS image, max(mask) AS mask
              FROM checked GROUP BY ALL)
SELECT image_id, class, true_class, confidence, coalesce(objects, []) AS objects,
       coalesce(necessary, []) AS necessary, image, mask
FROM listed LEFT JOIN used USING (image_id) ORDER BY class, image_id;

CREATE TABLE vocabulary AS
SELECT 'class' AS kind, class AS name, count(*) AS images FROM images GROUP BY ALL
UNION ALL SELECT 'true_class', true_class, count(*) FROM images WHERE true_class NOT NULL GROUP BY ALL
UNION ALL SELECT 'object', object, count(*) FROM uses GROUP BY ALL
ORDER BY kind, name;
"""

_LOCKED: dict[str, Any] = {
    "enable_external_access": False,
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
    "memory_limit": "2GB",
    "temp_directory": "",
    "lock_configuration": True,
}


class Database:
    """A read-only connection that reaches no other file, and the names that the database holds."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._resources = ExitStack()
        try:
            self.connection = self._resources.enter_context(duckdb.connect(path, read_only=True, config=_LOCKED))
            [(version,)] = self.connection.execute("SELECT version FROM glare_format").fetchall()
        except duckdb.Error as error:
            self.close()
            raise UserError(
                f"{path} is not an explanation database ({str(error).splitlines()[0]}). Build one with `glare import`."
            ) from error
        if version != FORMAT_VERSION:
            self.close()
            raise UserError(
                f"{path} has format {version}; this version reads format {FORMAT_VERSION}. Run `glare import` again."
            )
        names = self.connection.execute("SELECT kind, name FROM vocabulary ORDER BY name").fetchall()
        self.classes: list[str] = [name for kind, name in names if kind == "class"]
        self.true_classes: list[str] = [name for kind, name in names if kind == "true_class"]
        self.objects: list[str] = [name for kind, name in names if kind == "object"]
        self.aliases: dict[str, str] = dict(self.connection.execute("FROM aliases").fetchall())
        self.mask_names: dict[int, str] = dict(self.connection.execute("FROM mask_names").fetchall())

    @classmethod
    def from_rows(
        cls,
        rows: pa.Table,
        *,
        source: Path = Path("explanations"),
        mask_names: Mapping[int, str] | None = None,
        aliases: Mapping[str, str] | None = None,
    ) -> Self:
        """A database in a temporary file, which lasts until `close`."""
        with ExitStack() as stack:
            path = Path(stack.enter_context(TemporaryDirectory(prefix="glare-"))) / "temporary.duckdb"
            build_database(rows, path, source=source, mask_names=mask_names, aliases=aliases)
            database = cls(path)
            stack.push(database._resources)
            database._resources = stack.pop_all()
        return database

    def close(self) -> None:
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def open_database(
    path: Path,
    *,
    layout: Mapping[str, Any] | None = None,
    mask_names: Mapping[int, str] | None = None,
    aliases: Mapping[str, str] | None = None,
) -> Database:
    """Opens a file that `glare import` built, or an explanations file. Names and aliases add to the stored ones."""
    if not _is_duckdb(path):
        rows = read_explanations(path, **(layout or {}))
        return Database.from_rows(rows, source=path, mask_names=mask_names, aliases=aliases)
    database = Database(path)
    try:
        _check_aliases(
            aliases or {},
            {*database.classes, *database.true_classes, *database.objects},
        )
    except UserError:
        database.close()
        raise
    database.aliases |= aliases or {}
    database.mask_names |= mask_names or {}
    return database


def build_database(
    rows: pa.Table,
    output: Path,
    *,
    source: Path = Path("explanations"),
    mask_names: Mapping[int, str] | None = None,
    aliases: Mapping[str, str] | None = None,
) -> None:
    """Writes `output` by one rename, and replaces nothing but an earlier explanation database.

    `source` is the file that errors name and that the rows' paths are relative to.
    """
    if output.exists() and not _is_ours(output):
        raise UserError(f"{output} exists and is not an explanation database, so it was left alone. Name another file.")
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        staging = TemporaryDirectory(prefix=".glare-", dir=output.parent)
    except OSError as error:
        raise UserError(f"Cannot write {output}: {error.strerror}.") from error
    with staging as folder:
        staged = Path(folder) / "staged.duckdb"
        with duckdb.connect(staged) as connection:
            connection.execute("SET enable_progress_bar = false")
            check_rows(connection, rows, source)
            connection.execute(_BUILD)
            _check_aliases(
                aliases or {},
                {name for (name,) in connection.execute("SELECT name FROM vocabulary").fetchall()},
            )
            connection.execute(
                "CREATE TABLE aliases AS SELECT unnest(?::VARCHAR[]) AS alias, unnest(?::VARCHAR[]) AS name",
                [list(aliases or {}), list((aliases or {}).values())],
            )
            connection.execute(
                "CREATE TABLE mask_names AS SELECT unnest(?::BIGINT[]) AS value, unnest(?::VARCHAR[]) AS object",
                [list(mask_names or {}), list((mask_names or {}).values())],
            )
            connection.execute(f"CREATE TABLE glare_format AS SELECT {FORMAT_VERSION} AS version")
        staged.replace(output)


def _check_aliases(aliases: Mapping[str, str], names: set[str]) -> None:
    for alias, name in aliases.items():
        if name not in names:
            raise UserError(
                f"The alias '{alias}' stands for '{name}', which is no class or object. {nearest(name, names)}"
            )


def _is_duckdb(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(12)[8:] == b"DUCK"
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from error


def _is_ours(path: Path) -> bool:
    """True for any format version."""
    if not _is_duckdb(path):
        return False
    try:
        with duckdb.connect(path, read_only=True, config=_LOCKED) as connection:
            connection.execute("FROM glare_format")
    except duckdb.Error:
        return False
    return True
