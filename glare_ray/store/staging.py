"""A trial in the making: its shards, its checks, and the one rename that commits it."""

import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from glare_ray.store.files import sync, temporary_beside, write_json
from glare_ray.store.fingerprint import file_digest
from glare_ray.store.store import FORMAT, Store

_ROW_GROUP = 100_000
LAST = 10**9
"""The shard number of what a task returns in one piece, or after its shards."""


class Staging:
    """Used under the trial's lock, except for `save_shard`, which any worker may call."""

    def __init__(self, store: Store, name: str) -> None:
        self.store, self.name = store, name
        self.work = store.work(name)
        self.staged = self.work / "staged"
        self.files = self.staged / "files"
        self.scratch = self.work / "scratch"

    def begin(self) -> None:
        (self.work / "failure.json").unlink(missing_ok=True)
        for folder in (self.staged / "tables", self._shard(LAST)):
            shutil.rmtree(folder, ignore_errors=True)
        for folder in (self.files, self.scratch, self.work / "shards"):
            folder.mkdir(parents=True, exist_ok=True)

    def discard(self) -> None:
        shutil.rmtree(self.work, ignore_errors=True)

    def save_shard(self, index: int, tables: Mapping[str, pa.Table]) -> None:
        temporary = temporary_beside(self._shard(index))
        temporary.mkdir()
        try:
            for name, table in tables.items():
                pq.write_table(table, temporary / f"{name}.parquet", write_page_checksum=True)
                sync(temporary / f"{name}.parquet")
            temporary.rename(self._shard(index))
        except OSError:
            shutil.rmtree(temporary, ignore_errors=True)
            if not self._shard(index).is_dir():  # Otherwise a worker that was given up for dead got there first.
                raise

    def finished_shards(self) -> set[int]:
        """Removes any shard that does not read back."""
        for path in self.work.glob("shards/[0-9]*/*.parquet"):
            try:
                _read(path)
            except (OSError, pa.ArrowException):
                shutil.rmtree(path.parent, ignore_errors=True)
        return {int(path.name) for path in self.work.glob("shards/[0-9]*")}

    def read(self, table: str) -> pa.Table:
        return pa.concat_tables(map(_read, self._parts(table)), promote_options="permissive")

    def commit(self, keys: Mapping[str, Sequence[str]], shards: int, record: Mapping[str, Any]) -> None:
        if missing := [index for index in range(shards) if not self._shard(index).is_dir()]:
            raise RuntimeError(f"shards {missing[:10]} are missing")
        if undeclared := {path.stem for path in self.work.glob("shards/[0-9]*/*.parquet")} - set(keys):
            raise ValueError(f"the task returned {sorted(undeclared)}, which its `tables` does not declare")
        rows = {table: self._merge(table, unique) for table, unique in keys.items()}
        files = {}
        (self.staged / "trial.json").unlink(missing_ok=True)
        for path in sorted(self.staged.rglob("*")):
            sync(path)
            if path.is_file():
                stat = path.stat()
                entry = {"bytes": stat.st_size, "mtime_ns": stat.st_mtime_ns, "sha256": file_digest(path)}
                files[path.relative_to(self.staged).as_posix()] = entry
        write_json(self.staged / "trial.json", {"format": FORMAT, **record, "rows": rows, "files": files})
        target = self.store.trial(self.name)
        target.parent.mkdir(exist_ok=True)
        if target.exists():  # Damaged, or being redone: it stayed in place until its successor was whole.
            target.rename(temporary_beside(self.staged))
        self.staged.rename(target)
        sync(target.parent)
        self.discard()

    def _shard(self, index: int) -> Path:
        return self.work / "shards" / f"{index:010d}"

    def _parts(self, table: str) -> list[Path]:
        if parts := sorted(self.work.glob(f"shards/[0-9]*/{table}.parquet")):
            return parts
        raise ValueError(f"the task declares the table '{table}' but did not return it")

    def _merge(self, table: str, unique: Sequence[str]) -> int:
        """Streams the shards, in order, into one file with a `trial` column."""
        parts = self._parts(table)
        footers = [pq.read_metadata(part) for part in parts]
        schema = pa.unify_schemas([footer.schema.to_arrow_schema() for footer in footers], promote_options="permissive")
        if "trial" in schema.names or not set(unique) <= set(schema.names):
            raise ValueError(f"table '{table}' must have the columns {list(unique)}, and none named 'trial'")
        schema = schema.remove_metadata().insert(0, pa.field("trial", pa.string()))
        path = self.staged / "tables" / table / "data.parquet"
        path.parent.mkdir(parents=True)
        with pq.ParquetWriter(path, schema, compression="zstd", write_page_checksum=True) as writer:
            held, count = [schema.empty_table()], 0
            for part in parts:
                rows = _read(part)
                held.append(rows.append_column("trial", pa.repeat(self.name, len(rows))))
                count += len(rows)
                if count >= _ROW_GROUP or part == parts[-1]:
                    writer.write_table(pa.concat_tables(held, promote_options="permissive"))
                    held, count = held[:1], 0
        written = pq.ParquetFile(path).read(list(unique) or ["trial"])
        if len(written) != sum(footer.num_rows for footer in footers):
            raise RuntimeError(f"table '{table}' lost rows while its shards were merged")
        if unique and len(written.group_by(list(unique)).aggregate([])) != len(written):
            raise ValueError(f"table '{table}' has rows with the same {', '.join(unique)}")
        return len(written)


def _read(path: Path) -> pa.Table:
    return pq.ParquetFile(path, page_checksum_verification=True).read()
