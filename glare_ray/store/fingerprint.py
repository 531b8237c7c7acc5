"""Content hashes: of values, files and folders."""

import hashlib
import json
from pathlib import Path
from typing import Any

from glare_ray.store.files import read_json, write_json

SHORT = 12
_WORTH_REMEMBERING = 8 * 2**20


def fingerprint(value: Any) -> str:
    """The same for equal JSON values, whatever their key order."""
    return hashlib.sha256(json.dumps(value, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def files_under(path: Path) -> list[Path]:
    """Relative and sorted; a file gives `.`. Follows links, and leaves out hidden files such as `.git`."""
    if not path.is_dir():
        return [Path()]
    shown = (entry for entry in sorted(path.iterdir()) if not entry.name.startswith("."))
    return [entry.name / inner for entry in shown for inner in files_under(entry)]


def content_digest(path: Path, cache: Path | None = None) -> str:
    """A file's SHA-256, or a hash of a folder's names and files. `cache` remembers those of large inputs."""
    names = files_under(path)
    stats = [(path / name).stat() for name in names]
    memo = None
    if cache and sum(stat.st_size for stat in stats) > _WORTH_REMEMBERING:
        # The change time moves with every write, even one that restores the modification time.
        stamps = [(stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for stat in stats]
        memo = cache / fingerprint([str(path), list(map(str, names)), stamps])
        if known := read_json(memo):
            return str(known)
    digests = {name.as_posix(): file_digest(path / name) for name in names}
    digest = fingerprint(digests) if path.is_dir() else digests["."]
    if memo:
        write_json(memo, digest, durable=False)
    return digest
