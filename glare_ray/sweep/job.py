"""What the driver sends to a worker, and what comes back."""

import errno
import pickle
import traceback
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from glare_ray.errors import Interrupted, UserError
from glare_ray.store.store import Store
from glare_ray.sweep.inputs import Params
from glare_ray.sweep.lookup import TaskRef
from glare_ray.sweep.task import AnyTask

Mode = Literal["hold", "spread", "ranks"]
"""hold: the Tune actor owns the resources and works itself. spread: Ray Data works. ranks: Ray Train works."""

_PASSING = (errno.EIO, errno.ESTALE, errno.EAGAIN, errno.EBUSY, errno.ETIMEDOUT)


@dataclass(frozen=True)
class Need:
    """What one worker reserves, and how many such workers must run together."""

    cpus: int
    gpus: float
    workers: int = 1
    ranks: bool = False

    def __str__(self) -> str:
        each = f"{self.cpus} CPU(s)" + (f" and {self.gpus:g} GPU(s)" if self.gpus else "")
        return each if self.workers == 1 else f"{self.workers} workers, each with {each}"


@dataclass(frozen=True, kw_only=True)
class Job:
    store: Store
    run_folder: Path
    name: str
    reference: TaskRef
    pickled_params: bytes
    """Unpickled only after the lab's module can be imported."""
    input_digests: dict[Path, str]
    record: dict[str, Any]
    need: Need
    threads: int
    mode: Mode = "hold"
    width: int = 1
    redo_before: float = 0.0

    def load(self) -> tuple[AnyTask, Params]:
        return self.reference.load(), pickle.loads(self.pickled_params)

    def stopping(self) -> bool:
        return (self.run_folder / "stop").exists()


class Outcome(Exception):
    """How an attempt ended. An exception, so that a shard's or a rank's can be raised again in the trial."""

    def __init__(self, kind: Literal["done", "spread", "stopped", "memory", "passing", "failed"], cause: str = ""):
        super().__init__(kind, cause)
        self.kind, self.cause = kind, cause


def outcome_of(error: BaseException) -> Outcome:
    """Also prints the traceback, which goes to the trial's log."""
    if isinstance(error, Outcome):
        return error
    if isinstance(error, Interrupted):
        return Outcome("stopped")
    traceback.print_exception(error)
    name, text = type(error).__name__, " ".join(str(error).split())[:600]
    cause = text if isinstance(error, UserError) else f"{name}: {text}"
    if isinstance(error, MemoryError) or "OutOfMemory" in name or "can't allocate memory" in text:
        return Outcome("memory", cause)
    died = type(error).__module__.startswith("ray.") and not name.startswith("RayTaskError")
    if died or isinstance(error, ConnectionError | TimeoutError) or getattr(error, "errno", None) in _PASSING:
        return Outcome("passing", cause)
    return Outcome("failed", cause)
