"""Submitting a plan, asking after its jobs, and cancelling them."""

import shlex
import shutil
import time
import uuid
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from glare_ray.clusters import ray_jobs, slurm
from glare_ray.clusters.freeze import freeze
from glare_ray.clusters.site import Site, SlurmSite, load_site
from glare_ray.clusters.submission import Request, Submission
from glare_ray.store.launches import launch_folder, save_launch
from glare_ray.sweep.catalog import search_roots
from glare_ray.sweep.placement import place
from glare_ray.sweep.plan import Plan, Trial
from glare_ray.sweep.preflight import check_trials, fetch_models, select


def dry_run(plan: Plan, cluster: str | Path, only: Mapping[str, list[Any]] | None = None) -> str:
    site = load_site(cluster)
    _checked(plan, site, only)
    return job_script(site, _new_submission(plan), plan.launch.name)


def submit(
    plan: Plan, cluster: str | Path, only: Mapping[str, list[Any]] | None = None, then: Sequence[str] = ()
) -> Submission:
    site = load_site(cluster)
    fetch_models(_checked(plan, site, only))
    submission = _new_submission(plan)
    script = job_script(site, submission, plan.launch.name)
    plan.store.create()
    try:
        request = Request(launch=plan.launch.name, site=site, only=dict(only or {}), then=list(then))
        submission.note("request", request.model_dump(mode="json"))
        freeze(plan, submission.folder)
        (submission.folder / "job.sh").write_text(script, encoding="utf-8")
        save_launch(plan.store, plan.launch)
        if isinstance(site, SlurmSite):
            submission.note("id", slurm.submit(submission.folder / "job.sh"))
        else:
            submission.note("id", ray_jobs.submit(site, submission, script))
    except Exception:
        shutil.rmtree(submission.folder, ignore_errors=True)
        raise
    return submission


def queued_as(submission: Submission) -> str | None:
    """The scheduler's word for a job that waits or runs. None for one that has ended."""
    if submission.exit_code is not None:
        return None
    request = submission.request
    if isinstance(request.site, SlurmSite):
        return slurm.state(submission.id, request.launch)
    return ray_jobs.state(request.site, submission.id)


def cancel(submission: Submission) -> None:
    site = submission.request.site
    if isinstance(site, SlurmSite):
        slurm.call("scancel", submission.id)
    else:
        with ray_jobs.client(site) as jobs:
            jobs.stop_job(submission.id)


def job_script(site: Site, submission: Submission, name: str) -> str:
    """From the template in a lab's `jobs/`, or else the shipped one."""
    import jinja2

    loader = jinja2.FileSystemLoader([root / "jobs" for root in search_roots(Path.cwd())])
    templates = jinja2.Environment(
        loader=loader, trim_blocks=True, keep_trailing_newline=True, undefined=jinja2.StrictUndefined
    )
    templates.filters["quote"] = lambda value: shlex.quote(str(value))
    return templates.get_template(f"{site.kind}.sh.j2").render(site=site, job=submission, name=name)


def _checked(plan: Plan, site: Site, only: Mapping[str, list[Any]] | None) -> list[Trial]:
    trials = select(plan, only)
    if site.capacity:
        place(trials, site.capacity)
    check_trials(trials)
    return trials


def _new_submission(plan: Plan) -> Submission:
    stamp = time.strftime("%Y%m%d-%H%M%S", time.gmtime())
    return Submission(launch_folder(plan.store, plan.launch.name) / "jobs" / f"{stamp}-{uuid.uuid4().hex[:4]}")
