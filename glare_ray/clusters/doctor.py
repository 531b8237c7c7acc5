"""Finds what would make a job fail, before any queue time is spent."""

import shutil
import uuid
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from glare_ray.clusters import ray_jobs, slurm
from glare_ray.clusters.site import Site, SlurmSite
from glare_ray.clusters.submission import Submission
from glare_ray.clusters.submit import job_script
from glare_ray.errors import UserError
from glare_ray.store.store import Store
from glare_ray.sweep.hub import check_access
from glare_ray.sweep.placement import place
from glare_ray.sweep.plan import Plan
from glare_ray.sweep.preflight import check_trials, models_of, select

_LEAST_FREE = 2**30


def examine(store: Store, plan: Plan | None, site: Site | None) -> Iterator[tuple[str, bool, str]]:
    """Each check's name, whether it passed, and what it found."""
    checks: dict[str, Callable[[], str]] = {"store": partial(_store, store), "torch": partial(_torch, site)}
    if site:
        checks["cluster"] = partial(_cluster, site, store)
    if plan:
        checks |= {f"model {model.name}": partial(check_access, model) for model in models_of(plan.trials)}
        checks["trials"] = partial(_trials, plan, site)
    for name, check in checks.items():
        try:
            yield name, True, check()
        except (UserError, OSError, ImportError) as error:
            yield name, False, str(error)


def _store(store: Store) -> str:
    name = f"doctor-{uuid.uuid4().hex[:8]}"
    try:
        with store.create().lock(name):
            if not store.locked(name):
                raise UserError(f"file locks do not work in {store.root}. On Lustre, it must be mounted with `flock`.")
    finally:
        (store.root / "locks" / name).unlink(missing_ok=True)
    if (free := shutil.disk_usage(store.root).free) < _LEAST_FREE:
        raise UserError(f"only {free >> 20} MiB are free in {store.root}.")
    return f"{store.root} is writable, locks work, {free >> 30} GiB free"


def _torch(site: Site | None) -> str:
    """A login node has no GPU, so this looks at what the libraries were built for."""
    import bitsandbytes
    import torch

    runtime = torch.version.cuda or torch.version.hip
    if isinstance(site, SlurmSite) and site.gpus:
        if not runtime:
            raise UserError(f"torch {torch.__version__} is a CPU build, but the site has GPUs. Install a CUDA build.")
        if not list(Path(bitsandbytes.__file__).parent.glob(f"libbitsandbytes_*{runtime.partition('.')[0]}*")):
            raise UserError(f"bitsandbytes {bitsandbytes.__version__} has no library for torch's runtime {runtime}.")
    return (
        f"torch {torch.__version__}, bitsandbytes {bitsandbytes.__version__}, {torch.cuda.device_count()} GPU(s) here"
    )


def _cluster(site: Site, store: Store) -> str:
    if isinstance(site, SlurmSite):
        slurm.call("sbatch", "--test-only", script=job_script(site, Submission(store.root), "doctor"))
        return "Slurm would accept this job"
    with ray_jobs.client(site) as jobs:
        jobs.list_jobs()
    return f"the Ray cluster at {site.address} answers"


def _trials(plan: Plan, site: Site | None) -> str:
    trials = select(plan)
    check_trials(trials)
    if site and site.capacity:
        place(trials, site.capacity)
    return f"the inputs of the {len(trials)} left are in order"
