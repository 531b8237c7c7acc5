"""Runs a task on several ranks at once, through Ray Train, from inside its Tune trial."""

import json
import tempfile
from pathlib import Path
from typing import Any

from glare_ray.store.files import write_json
from glare_ray.store.staging import LAST, Staging
from glare_ray.sweep.job import Job, Outcome, outcome_of
from glare_ray.sweep.task import Task
from glare_ray.sweep.workspace import Progress, context_for, hardware, logged


def run_ranks(job: Job) -> list[dict[str, Any]]:
    """Returns each rank's hardware. The trial's own actor reserves nothing, and the ranks get all or none."""
    from ray.train import RunConfig, ScalingConfig, TrainingFailedError
    from ray.train.torch import TorchTrainer

    resources = {"CPU": job.need.cpus} | ({"GPU": job.need.gpus} if job.need.gpus else {})
    scaling = ScalingConfig(num_workers=job.need.workers, use_gpu=bool(job.need.gpus), resources_per_worker=resources)
    folder = Path(tempfile.mkdtemp(prefix="ranks-", dir=job.run_folder))
    folder.chmod(job.run_folder.stat().st_mode)
    where = RunConfig(name=folder.name, storage_path=str(job.run_folder))
    try:
        TorchTrainer(lambda: _on_rank(job, folder), scaling_config=scaling, run_config=where).fit()
    except TrainingFailedError as error:
        # Ranks that lose a peer fail too, so the first error is the cause.
        if first := min(folder.glob("error-*.json"), key=lambda path: path.stat().st_mtime_ns, default=None):
            kind, cause = json.loads(first.read_bytes())
            if "Connection" not in cause:
                raise Outcome(kind, cause) from None
        raise Outcome("passing", f"a rank died: {' '.join(str(error).split())[-400:]}") from None
    return [json.loads(path.read_bytes()) for path in sorted(folder.glob("hardware-*.json"))]


def _on_rank(job: Job, folder: Path) -> None:
    import ray.train

    rank = ray.train.get_context().get_world_rank()
    with logged(job):
        try:
            task, params = job.load()
            assert isinstance(task, Task)
            tables = task.run(params, context_for(job, None if rank else Progress(job)))
            if rank == 0:
                Staging(job.store, job.name).save_shard(LAST, tables)
            write_json(folder / f"hardware-{rank:04d}.json", hardware(job))
        except Exception as error:
            outcome = outcome_of(error)
            write_json(folder / f"error-{rank}.json", [outcome.kind, outcome.cause])
            raise
