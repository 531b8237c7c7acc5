"""What a submitted job does once the scheduler starts it."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from glare_ray.clusters import slurm
from glare_ray.clusters.allocation import allocation_ray
from glare_ray.clusters.site import SlurmSite
from glare_ray.clusters.submission import Submission
from glare_ray.errors import UserError
from glare_ray.report.build import build_report
from glare_ray.store.launches import load_launch, save_launch
from glare_ray.sweep.local import configure_ray
from glare_ray.sweep.plan import Plan, make_plan
from glare_ray.sweep.preflight import select
from glare_ray.sweep.run import Summary, check_store_is_shared, run_plan


def run_submission(submission: Submission) -> int:
    try:
        plan = _frozen_plan(submission)
        summary = _run(plan, submission)
    except UserError:
        submission.note("exit", 2)
        raise
    print(summary.describe(plan), flush=True)
    site, code = submission.request.site, summary.exit_code
    if summary.left and summary.signal == signal.SIGALRM and isinstance(site, SlurmSite):
        if int(os.environ.get("SLURM_RESTART_COUNT", "0")) < site.max_requeues:
            print("The time limit is near: requeueing.", flush=True)
            slurm.call("scontrol", "requeue", os.environ["SLURM_JOB_ID"])
            return 0
        print(f"Giving up after {site.max_requeues} requeue(s). Submit again to go on.")
        code = 1
    elif summary.left and summary.signal:  # Cancelled or pre-empted: the scheduler knows whether the job comes back.
        return code
    if not summary.left:
        print(f"Report: {build_report(plan.store, plan.launch)}", flush=True)
    if submission.request.then and not code:
        code = subprocess.run([sys.executable, "-m", "glare_ray", *submission.request.then], check=False).returncode
    submission.note("exit", code)
    return code


def _frozen_plan(submission: Submission) -> Plan:
    store = submission.store
    plan = make_plan(submission.folder / "spec.yaml", (), store)
    submitted = load_launch(store, submission.request.launch)
    if not submitted or submitted.name != plan.launch.name:
        raise UserError("The job's trials are not those that were submitted: glare-ray or an installed task changed.")
    # Another sweep may have begun one of these trials under another readable name.
    launch = replace(submitted, trials=plan.launch.trials)
    save_launch(store, launch)
    return replace(plan, launch=launch)


def _run(plan: Plan, submission: Submission) -> Summary:
    site, trials = submission.request.site, select(plan, submission.request.only)
    if not isinstance(site, SlurmSite):
        if not trials:
            submission.accepted.touch()
        return run_plan(plan, trials, cluster=_standing_ray(submission), nodes=site.capacity)
    left = slurm.seconds_left()
    margin = min(site.save_seconds, left / 2) if left else site.save_seconds
    stop_at = time.time() + left - margin if left else None
    return run_plan(plan, trials, cluster=allocation_ray(site), stop_at=stop_at, grace=0.75 * margin)


@contextmanager
def _standing_ray(submission: Submission) -> Iterator[None]:
    configure_ray()
    import ray

    ray.init(address=os.environ["RAY_ADDRESS"])
    try:
        check_store_is_shared(submission.store)
        submission.accepted.touch()
        yield
    finally:
        ray.shutdown()
