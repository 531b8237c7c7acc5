"""What a kind of trial must provide. A lab's own task subclasses `Task` or `ShardedTask`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, get_args

from glare_ray.sweep.inputs import Data, Model, Params, Resources, Upstream

if TYPE_CHECKING:
    import pyarrow as pa

P = TypeVar("P", bound=Params)
Tables = Mapping[str, "pa.Table"]


def _ignore(**_: float) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class Context:
    """Where and on what a trial runs. Nothing here may change its results."""

    files: Path
    """What is written here is committed with the trial. `{from: STAGE}` as a model loads `files / "model"`."""
    scratch: Path
    """Survives an interruption and is removed at commit: the place for checkpoints."""
    device: str = "cpu"
    shrink: int = 1
    """Doubles after each out-of-memory error. Divide micro-batches by it and keep the effective batch."""
    resources: Resources = field(default_factory=Resources)
    progress: Callable[..., None] = _ignore
    """Call as `progress(done=3, total=10, loss=0.2)`; `glare status` shows the last call."""
    stopping: Callable[[], bool] = bool
    """True once the run is ending, as before a time limit: save a checkpoint and raise `Interrupted`."""


class BaseTask(ABC, Generic[P]):
    """Import torch inside methods: planning imports the task's module and must stay quick."""

    params: type[P]
    tables: ClassVar[Mapping[str, tuple[str, ...]]]
    """Each result table, with the columns that are unique within a trial. The store adds `trial`."""
    version: ClassVar[int] = 1
    """Raise it when results change. A lab's own task is also identified by its source."""
    distributed: ClassVar[bool] = False
    """Whether `run` is called on each rank, inside Ray Train, for a model whose resources name DeepSpeed."""

    def check(self, params: P) -> None:
        """Raise `UserError` for bad input before anything starts. Upstream trials may not exist yet."""

    def resources(self, params: P) -> Resources:
        """By default, those of the first model or upstream trial among the parameters."""
        inputs = [value for _, value in params if isinstance(value, Model | Upstream)]
        return inputs[0].resources if inputs else Resources()


class Task(BaseTask[P]):
    """Work done in one piece, such as training."""

    @abstractmethod
    def run(self, params: P, context: Context) -> Tables: ...


class ShardedTask(BaseTask[P]):
    """Work done row by row. Ray Data spreads the shards, and each finished shard survives an interruption."""

    @abstractmethod
    def rows(self, params: P) -> pa.Table:
        """The work, in a deterministic order. Runs without a device."""

    def shard_rows(self, params: P) -> int:
        return 64

    @abstractmethod
    def shard(self, params: P, rows: pa.Table, context: Context) -> Tables:
        """Results of some rows. Load models through `functools.lru_cache`: workers outlive shards and trials."""

    def finish(self, params: P, tables: Callable[[str], pa.Table], context: Context) -> Tables:
        """Further tables or files that need all shards, read through `tables(name)`. Runs without a device."""
        return {}


AnyTask = BaseTask[Any]


def input_kind(task: AnyTask, name: str) -> type[Model | Data | Upstream] | None:
    annotation = task.params.model_fields[name].annotation
    return next((kind for kind in (Model, Data, Upstream) if kind is annotation or kind in get_args(annotation)), None)
