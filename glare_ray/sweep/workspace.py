"""What surrounds a task's code in any worker: its log, threads, context and progress."""

import importlib.metadata
import logging
import os
import platform
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from functools import cache
from pathlib import Path
from typing import Any

from glare_ray.store.files import read_json, write_json
from glare_ray.store.staging import Staging
from glare_ray.sweep.job import Job
from glare_ray.sweep.task import Context

_LIBRARIES = (
    *("glare-ray", "ray", "duckdb", "sqlglot", "pyarrow", "numpy", "spacy", "llguidance"),
    *("torch", "transformers", "tokenizers", "peft", "bitsandbytes", "deepspeed", "captum"),
)


@contextmanager
def logged(job: Job) -> Iterator[None]:
    path = job.store.log(job.name)
    path.parent.mkdir(exist_ok=True)
    with path.open("a", buffering=1, encoding="utf-8") as log, redirect_stdout(log), redirect_stderr(log):
        handler = logging.StreamHandler(log)
        handler.setLevel(logging.WARNING)
        logging.root.addHandler(handler)
        try:
            yield
        finally:
            logging.root.removeHandler(handler)
            # A library first imported inside would otherwise keep writing to this closed file.
            for logger in logging.root.manager.loggerDict.values():
                for kept in getattr(logger, "handlers", ()):
                    if vars(kept).get("stream") is log:
                        kept.setStream(sys.__stderr__)
                        vars(kept).pop("flush", None)


class Progress:
    """The file that `glare status` reads. It also carries the time spent across interruptions."""

    def __init__(self, job: Job) -> None:
        self._path = job.store.work(job.name) / "progress.json"
        self._values: dict[str, Any] = {"node": node_name()}
        self._earlier = (read_json(self._path) or {}).get("seconds", 0.0)
        self._started, self._written = time.monotonic(), 0.0
        self.shard_seconds: float | None = None

    @property
    def seconds(self) -> float:
        own = time.monotonic() - self._started if self.shard_seconds is None else self.shard_seconds
        return float(self._earlier + own)

    def __call__(self, **values: float) -> None:
        self._values |= {key: float(value) for key, value in values.items()}
        if time.monotonic() - self._written > 0.5:
            self._written = time.monotonic() if values else 0.0
            with suppress(OSError):  # Never worth failing a trial for.
                write_json(self._path, self._values | {"seconds": self.seconds}, durable=False)


def shrink_of(job: Job) -> int:
    return int(read_json(job.store.work(job.name) / "shrink.json") or 1)


def shrink_further(job: Job) -> None:
    write_json(job.store.work(job.name) / "shrink.json", 2 * shrink_of(job))


def context_for(job: Job, progress: Progress | None = None) -> Context:
    """Also sets this process's threads, which a reused worker would otherwise keep from its first trial."""
    os.environ["OMP_NUM_THREADS"] = os.environ["MKL_NUM_THREADS"] = str(job.threads)
    if torch := sys.modules.get("torch"):
        torch.set_num_threads(job.threads)
    task, params = job.load()
    resources = task.resources(params)
    if job.mode != "ranks":
        resources = resources.model_copy(update={"workers": 1, "deepspeed": None})
    staging = Staging(job.store, job.name)
    return Context(
        files=staging.files,
        scratch=staging.scratch,
        device="cuda" if job.need.gpus else "cpu",
        shrink=shrink_of(job),
        resources=resources,
        progress=progress or Context.progress,
        stopping=job.stopping,
    )


def node_name() -> str:
    return os.environ.get("SLURMD_NODENAME") or platform.node()


def hardware(job: Job) -> dict[str, Any]:
    torch = sys.modules.get("torch")
    gpu = torch.cuda.get_device_name() if torch and job.need.gpus and torch.cuda.is_available() else None
    return {"node": node_name(), "cpu": _processor(), "threads": job.threads, "gpu": gpu}


@cache
def libraries() -> dict[str, str]:
    versions = {"python": platform.python_version()}
    for name in _LIBRARIES:
        with suppress(importlib.metadata.PackageNotFoundError):
            versions[name] = importlib.metadata.version(name)
    return versions


@cache
def _processor() -> str:
    info = Path("/proc/cpuinfo")
    names = (line for line in (info.read_text().splitlines() if info.exists() else ()) if line.startswith("model name"))
    return next(names, platform.machine()).rpartition(": ")[2]
