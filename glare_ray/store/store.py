"""The store's layout, and the state of each trial in it."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from glare_ray.errors import UserError
from glare_ray.store.files import read_json, write_json
from glare_ray.store.fingerprint import SHORT, file_digest

FORMAT = 1
State = Literal["done", "todo", "running", "failed"]


@dataclass(frozen=True)
class Status:
    state: State
    detail: str = ""
    """A failure's cause, or why a trial that was begun must run again."""
    record: dict[str, Any] = field(default_factory=dict)
    """`trial.json` when done, the last progress when running."""


class Store:
    """Opening one writes nothing; `create` does."""

    def __init__(self, root: "Path | str | Store") -> None:
        self.root: Path = root.root if isinstance(root, Store) else Path(root).expanduser().resolve()
        if self.root.is_file():
            raise UserError(f"The store {self.root} is a file. Name a folder.")
        marker = read_json(self.root / "store.json")
        if marker and marker["format"] > FORMAT:
            raise UserError(f"{self.root} has store format {marker['format']}, newer than {FORMAT}. Upgrade glare-ray.")

    @property
    def exists(self) -> bool:
        return (self.root / "store.json").exists()

    @property
    def digests(self) -> Path | None:
        return self.root / "digests" if self.exists and os.access(self.root, os.W_OK) else None

    def create(self) -> "Store":
        if not self.exists:
            write_json(self.root / "store.json", {"format": FORMAT})
        return self

    def trial(self, name: str) -> Path:
        return self.root / "trials" / name

    def work(self, name: str) -> Path:
        return self.root / "work" / name

    def table(self, name: str, table: str) -> Path:
        return self.trial(name) / "tables" / table / "data.parquet"

    def log(self, name: str) -> Path:
        return self.root / "logs" / f"{name}.log"

    def report(self, sweep: str) -> Path:
        return self.root / "reports" / sweep

    def names(self, folder: str = "trials") -> list[str]:
        path = self.root / folder
        return sorted(entry.name for entry in os.scandir(path) if entry.name[0] != ".") if path.is_dir() else []

    def by_fingerprint(self) -> dict[str, str]:
        """The name under which each short fingerprint was begun or committed."""
        return {name[-SHORT:]: name for name in (*self.names("work"), *self.names())}

    def record(self, name: str) -> dict[str, Any] | None:
        record: dict[str, Any] | None = read_json(self.trial(name) / "trial.json")
        return record

    def status(self, name: str) -> Status:
        damage = ""
        if self.trial(name).is_dir():
            record = self.record(name)
            damage = self._damage(name, record) if record else "trial.json is damaged"
            if record and not damage:
                return Status("done", record=record)
        work = self.work(name)
        if not work.is_dir():
            return Status("todo", damage)
        if self.locked(name):
            return Status("running", record=read_json(work / "progress.json") or {})
        if failure := read_json(work / "failure.json"):
            return Status("failed", failure["cause"])
        kept = len(list(work.glob("shards/[0-9]*")))
        return Status("todo", damage or "interrupted" + (f"; {kept} finished shard(s) kept" if kept else ""))

    def fail(self, name: str, cause: str) -> None:
        write_json(self.work(name) / "failure.json", {"cause": cause})

    @contextmanager
    def lock(self, name: str) -> Iterator[None]:
        """Waits for whoever else runs this trial. The system frees the lock when its holder dies."""
        (self.root / "locks").mkdir(exist_ok=True)
        with (self.root / "locks" / name).open("a") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            yield

    def locked(self, name: str) -> bool:
        try:
            with (self.root / "locks" / name).open() as file:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except FileNotFoundError:
            return False
        except BlockingIOError:
            return True
        return False

    def _damage(self, name: str, record: dict[str, Any]) -> str:
        for relative, expected in record["files"].items():
            path = self.trial(name) / relative
            if not path.is_file():
                return f"{relative} is missing"
            stat = path.stat()
            if (stat.st_size, stat.st_mtime_ns) != (expected["bytes"], expected["mtime_ns"]):
                if file_digest(path) != expected["sha256"]:
                    return f"{relative} is damaged"
                with suppress(OSError):  # A copied store is hashed once, not by every command.
                    os.utime(path, ns=(stat.st_atime_ns, expected["mtime_ns"]))
        return ""
