"""Slurm's commands."""

import os
import shutil
import subprocess
from pathlib import Path

from glare_ray.errors import UserError


def call(*command: str, script: str | None = None) -> str:
    if not shutil.which(command[0]):
        raise UserError(f"`{command[0]}` is not on PATH. Run this on the cluster's login node.")
    result = subprocess.run(command, input=script, capture_output=True, text=True, check=False)
    if result.returncode:
        raise UserError(f"`{command[0]}` failed: {result.stderr.strip()}")
    return result.stdout.strip()


def submit(script: Path) -> str:
    return call("sbatch", "--parsable", str(script)).partition(";")[0]


def state(job: str, name: str) -> str | None:
    """None once the job has left the queue. Slurm reuses ids, so the name must match too."""
    rows = call("squeue", "--noheader", f"--name={name}", "--format=%i %T").splitlines()
    return next((row.split()[1].lower() for row in rows if row.split()[0] == job), None)


def seconds_left() -> float | None:
    """Of the job that this process runs in. None when it has no time limit."""
    days, _, clock = call("squeue", "--noheader", "--jobs", os.environ["SLURM_JOB_ID"], "--format=%L").rpartition("-")
    if not clock[:1].isdigit():
        return None
    return int(days or 0) * 86400 + sum(int(part) * 60.0**place for place, part in enumerate(clock.split(":")[::-1]))
