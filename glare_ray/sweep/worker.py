"""One trial, from taking its lock to its commit. Runs inside a Tune actor."""

import gc
import time
from contextlib import suppress
from typing import Any

from glare_ray.errors import Interrupted
from glare_ray.store.fingerprint import content_digest
from glare_ray.store.staging import LAST, Staging
from glare_ray.sweep.job import Job, Outcome, outcome_of
from glare_ray.sweep.shards import run_shards
from glare_ray.sweep.task import ShardedTask, Task
from glare_ray.sweep.workspace import Progress, context_for, hardware, libraries, logged, shrink_further, shrink_of

RETRIES = 3


def run_job(job: Job) -> Outcome:
    """Never raises: to Tune, an error means that the worker died."""
    if not job.run_folder.exists():
        return Outcome("failed", f"a worker cannot see the store {job.store.root}. Put it on a shared file system.")
    try:
        with job.store.lock(job.name), logged(job):
            status = job.store.status(job.name)
            if status.state == "done" and status.record["finished"] > job.redo_before:
                return Outcome("done")
            outcome = _with_retries(job)
            if outcome.kind == "failed":
                with suppress(OSError):  # The disk may be full; the driver still reports the cause.
                    job.store.fail(job.name, outcome.cause)
            return outcome
    except OSError as error:
        return Outcome("failed", f"cannot write to the store: {error}")


def _with_retries(job: Job) -> Outcome:
    for attempt in range(RETRIES + 1):
        try:
            _attempt(job)
            return Outcome("done")
        except Exception as error:
            outcome = outcome_of(error).with_traceback(None)
        if outcome.kind not in ("memory", "passing"):
            return outcome
        if outcome.kind == "memory" and attempt < RETRIES:
            shrink_further(job)
        gc.collect()
        time.sleep(0.2 * 2**attempt)
    return Outcome("failed", f"{outcome.cause} (tried {RETRIES + 1} times)")


def _attempt(job: Job) -> None:
    if job.stopping():
        raise Interrupted
    task, params = job.load()
    staging = Staging(job.store, job.name)
    _check_inputs(job, staging)
    staging.begin()
    progress = Progress(job)
    progress()
    context = context_for(job, progress)
    shards = 0
    machines: list[dict[str, Any]] = []
    if isinstance(task, ShardedTask):
        shards, machines = run_shards(job, task, params, progress)
        staging.save_shard(LAST, task.finish(params, staging.read, context))
    elif job.mode == "ranks":
        from glare_ray.sweep.ranks import run_ranks

        machines = run_ranks(job)
    else:
        assert isinstance(task, Task)
        staging.save_shard(LAST, task.run(params, context))
    _check_inputs(job, staging)
    measured = {"finished": time.time(), "seconds": progress.seconds, "need": vars(job.need), "shrink": shrink_of(job)}
    environment = {"libraries": libraries(), "hardware": machines or [hardware(job)]}
    staging.commit(task.tables, shards, job.record | measured | environment)


def _check_inputs(job: Job, staging: Staging) -> None:
    """Results made from an input that changed on the way belong under no fingerprint."""
    for path, digest in job.input_digests.items():
        if not path.exists() or content_digest(path, job.store.digests) != digest:
            staging.discard()
            raise Outcome("failed", f"{path} changed while the sweep ran. Run the sweep again.")
