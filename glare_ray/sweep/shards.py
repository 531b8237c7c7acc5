"""Cuts a trial's rows into shards and has Ray Data work through those that are not finished."""

import json
import pickle
import time
from collections.abc import Iterator
from typing import Any

import pyarrow as pa

from glare_ray.errors import Interrupted
from glare_ray.store.staging import Staging
from glare_ray.sweep.inputs import Params
from glare_ray.sweep.job import Job, Outcome, outcome_of
from glare_ray.sweep.task import ShardedTask
from glare_ray.sweep.workspace import Progress, context_for, hardware, logged

_INDEX = "__shard"
_Report = tuple[int, float, dict[str, Any]]
"""A finished shard's rows, seconds and hardware."""


def run_shards(
    job: Job, task: ShardedTask[Any], params: Params, progress: Progress
) -> tuple[int, list[dict[str, Any]]]:
    """Returns the number of shards and the hardware that worked on them."""
    rows, size = task.rows(params), task.shard_rows(params)
    starts = range(0, max(len(rows), 1), size)
    finished = Staging(job.store, job.name).finished_shards()
    pending = {index: rows.slice(start, size) for index, start in enumerate(starts) if index not in finished}
    if job.mode == "hold" and not job.need.gpus and len(pending) > 1:
        raise Outcome("spread")  # Gives this actor's CPUs back, for Ray Data to use.

    done = len(rows) - sum(map(len, pending.values()))
    progress(done=done, total=len(rows))
    if job.mode == "spread" and len(rows) and pending:
        reports = _spread(job, pending)
    else:
        reports = (_work(job, index, part) for index, part in pending.items())
    machines = {}
    progress.shard_seconds = 0.0
    for count, seconds, machine in reports:
        done += count
        progress.shard_seconds += seconds
        progress(done=done, total=len(rows))
        machines[json.dumps(machine)] = machine
    return len(starts), list(machines.values())


def _work(job: Job, index: int, rows: pa.Table) -> _Report:
    if job.stopping():
        raise Interrupted
    started = time.monotonic()
    task, params = job.load()
    assert isinstance(task, ShardedTask)
    tables = task.shard(params, rows, context_for(job))
    Staging(job.store, job.name).save_shard(index, tables)
    return len(rows), time.monotonic() - started, hardware(job)


def _work_on_block(block: pa.Table, job: Job) -> pa.Table:
    """Errors travel as data, so that Ray Data neither wraps nor retries a deterministic one."""
    result: _Report | Outcome
    with logged(job):
        try:
            result = _work(job, block[_INDEX][0].as_py(), block.drop_columns(_INDEX))
        except Exception as error:
            result = outcome_of(error)
    return pa.table({"result": [pickle.dumps(result)]})


class _PoolWorker:
    def __call__(self, block: pa.Table, job: Job) -> pa.Table:
        return _work_on_block(block, job)


def _spread(job: Job, pending: dict[int, pa.Table]) -> Iterator[_Report]:
    import ray.data

    context = ray.data.DataContext.get_current()
    context.enable_progress_bars = context.print_on_execution_start = False
    blocks = [part.append_column(_INDEX, pa.repeat(index, len(part))) for index, part in pending.items()]
    common = {"batch_size": None, "batch_format": "pyarrow", "fn_kwargs": {"job": job}, "num_cpus": job.need.cpus}
    if job.need.gpus:  # Ray ends a GPU task's process after each call, and the loaded model with it.
        pool = ray.data.ActorPoolStrategy(
            min_size=1, max_size=min(job.width, len(blocks)), max_tasks_in_flight_per_actor=1
        )
        limits = {"max_restarts": 3, "max_task_retries": 3}
        work = ray.data.from_arrow(blocks).map_batches(
            _PoolWorker, compute=pool, num_gpus=job.need.gpus, **limits, **common
        )
    else:
        work = ray.data.from_arrow(blocks).map_batches(_work_on_block, max_retries=3, **common)
    stopped = False
    for batch in work.iter_batches(batch_size=None, batch_format="pyarrow", prefetch_batches=0):
        for result in map(pickle.loads, batch["result"].to_pylist()):
            if not isinstance(result, Outcome):
                yield result
            elif result.kind == "stopped":  # The shards under way still finish and are kept.
                stopped = True
            else:
                raise result
    if stopped:
        raise Interrupted
