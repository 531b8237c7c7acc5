"""A site file in configs/clusters: where jobs go, and what they get there."""

import sys
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from glare_ray.errors import UserError, nearest
from glare_ray.sweep.catalog import named_files, search_roots
from glare_ray.sweep.document import read_document
from glare_ray.sweep.inputs import Params
from glare_ray.sweep.placement import Node

Word = Annotated[str, Field(pattern=r"^[\w.,:@+-]+$")]


class SlurmSite(Params):
    kind: Literal["slurm"] = "slurm"
    partition: Word | None = None
    account: Word | None = None
    time: str = Field(default="04:00:00", pattern=r"^(\d+-)?\d+(:\d+){0,2}$")
    nodes: int = Field(default=1, ge=1)
    cpus: int = Field(default=8, ge=1)
    gpus: int = Field(default=0, ge=0)
    gpu_type: Word | None = None
    memory: Word | None = None
    options: list[Annotated[str, Field(pattern=r"^--[^\r\n]+$")]] = []
    setup: list[str] = []
    python: str = sys.executable
    offline: bool = True
    save_seconds: int = Field(default=300, ge=1)
    max_requeues: int = Field(default=10, ge=0)

    @property
    def capacity(self) -> list[Node]:
        return [Node(self.cpus, self.gpus)] * self.nodes


class RaySite(Params):
    kind: Literal["ray"]
    address: str = Field(default="http://127.0.0.1:8265", pattern=r"^https?://")
    nodes: int | None = Field(default=None, ge=1)
    cpus: int = Field(default=8, ge=1)
    gpus: int = Field(default=0, ge=0)
    setup: list[str] = []
    python: str = "python"

    @property
    def capacity(self) -> list[Node] | None:
        """What an autoscaling cluster can grow to. None: the nodes that are up."""
        return [Node(self.cpus, self.gpus)] * self.nodes if self.nodes else None


Site = SlurmSite | RaySite


def load_site(name: str | Path) -> Site:
    named = named_files(search_roots(Path.cwd()), "configs/clusters")
    path = Path(name) if Path(name).is_file() else named.get(Path(name).stem)
    # A bare name, or a shipped file's own path, finds it from any folder. Other paths must exist.
    if not path or not (path == Path(name) or str(name) in (path.stem, f"configs/clusters/{path.name}")):
        raise UserError(f"'{name}' is no cluster file. {nearest(str(name), named)}")
    document = read_document(path)
    if isinstance(document.value, dict) and document.value.get("kind") == "ray":
        return document.validate(RaySite, document.value)
    return document.validate(SlurmSite, document.value)
