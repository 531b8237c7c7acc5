"""The Ray Jobs server of a standing cluster."""

import re
import shlex
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from glare_ray.clusters.site import RaySite
from glare_ray.clusters.submission import Submission
from glare_ray.errors import UserError

_PATIENCE = 120


@contextmanager
def client(site: RaySite) -> Iterator[Any]:
    from ray.exceptions import AuthenticationError
    from ray.job_submission import JobSubmissionClient

    try:
        yield JobSubmissionClient(site.address)
    except (OSError, RuntimeError, AuthenticationError) as error:
        raise UserError(
            f"The Ray cluster at {site.address} failed: {str(error).strip().splitlines()[0]} "
            "Check that it is reachable (`ray dashboard cluster.yaml` forwards its port) and that "
            "RAY_AUTH_MODE=token and RAY_AUTH_TOKEN are set."
        ) from None


def submit(site: RaySite, submission: Submission, script: str) -> str:
    """Waits until the job has checked the store, so that a refusal reaches the person who submitted."""
    with client(site) as jobs:
        job = str(jobs.submit_job(entrypoint=f"bash -c {shlex.quote(script)}"))
        deadline = time.monotonic() + _PATIENCE
        while not submission.accepted.exists() and time.monotonic() < deadline:
            if jobs.get_job_status(job).is_terminal() and not submission.accepted.exists():
                output = (
                    submission.log.read_text(errors="replace") if submission.log.exists() else jobs.get_job_logs(job)
                )
                cause = re.search(r"^error: (.*)", output, re.MULTILINE)
                raise UserError(f"The cluster refused the job: {cause[1] if cause else output.strip()[-1000:]}")
            time.sleep(0.5)
    return job


def state(site: RaySite, job: str) -> str | None:
    with client(site) as jobs:
        status = jobs.get_job_status(job)
    return None if status.is_terminal() else str(status.value).lower()
