"""`glare doctor`, `submit` and `cancel`."""

from pathlib import Path
from typing import Annotated

import typer

from glare_ray.cli.options import (
    DEFAULT_STORE,
    JsonOption,
    OnlyOption,
    OptionalSweep,
    Overrides,
    StoreOption,
    SweepArgument,
)
from glare_ray.cli.printing import print_json, print_table
from glare_ray.errors import UserError

_CLUSTER = typer.Option("--cluster", metavar="FILE", help="A site file, or a name in configs/clusters.")


def doctor(
    sweep: OptionalSweep = None,
    overrides: Overrides = None,
    cluster: Annotated[str | None, _CLUSTER] = None,
    store: StoreOption = DEFAULT_STORE,
    json: JsonOption = False,
) -> None:
    """Check models, tokens, the store and GPU libraries before any queue time is spent."""
    from glare_ray.clusters.doctor import examine
    from glare_ray.clusters.site import load_site
    from glare_ray.store.store import Store
    from glare_ray.sweep.plan import make_plan

    site = load_site(cluster) if cluster else None
    found = list(examine(Store(store), make_plan(sweep, overrides, Store(store)) if sweep else None, site))
    if json:
        print_json([{"check": name, "ok": ok, "found": text} for name, ok, text in found])
    else:
        print_table(("check", "", "found"), ((name, "ok" if ok else "FAILED", text) for name, ok, text in found))
    raise typer.Exit(int(not all(ok for _, ok, _ in found)))


def submit(
    sweep: SweepArgument,
    cluster: Annotated[str, _CLUSTER],
    overrides: Overrides = None,
    store: StoreOption = DEFAULT_STORE,
    only: OnlyOption = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print the job's script and submit nothing.")] = False,
    json: JsonOption = False,
) -> None:
    """Run a sweep on Slurm or on a standing Ray cluster."""
    from glare_ray.clusters import submit as jobs
    from glare_ray.store.store import Store
    from glare_ray.sweep.overrides import conditions
    from glare_ray.sweep.plan import make_plan

    planned = make_plan(sweep, overrides, Store(store))
    if dry_run:
        script = jobs.dry_run(planned, cluster, conditions(only))
        return print_json({"script": script}) if json else print(script, end="")
    job, launch = jobs.submit(planned, cluster, conditions(only)), planned.launch.name
    if json:
        return print_json({"launch": launch, "job": job.id, "log": job.log})
    print(f"Submitted launch {launch} as job {job.id}.\nLog: {job.log}\nFollow it with: glare status {launch}")


def cancel(sweep: OptionalSweep = None, overrides: Overrides = None, store: StoreOption = DEFAULT_STORE) -> None:
    """End a sweep's jobs. Finished trials, shards and checkpoints are kept."""
    from glare_ray.clusters import submit as jobs
    from glare_ray.clusters.submission import submissions
    from glare_ray.store.launches import all_launches, load_launch
    from glare_ray.store.store import Store
    from glare_ray.sweep.plan import find_launch
    from glare_ray.sweep.spec import find_spec

    opened = Store(store)
    launches = all_launches(opened)
    if sweep and (overrides or load_launch(opened, sweep)):
        launches = [find_launch(sweep, overrides, opened)]
    elif sweep:  # By name, since the file may have been edited since it was submitted.
        name = str(find_spec(sweep, opened)[0].value["name"])
        launches = [launch for launch in launches if launch.sweep == name]
    active = [job for launch in launches for job in submissions(opened, launch.name) if jobs.queued_as(job)]
    if not sweep and len(active) > 1:
        raise UserError(f"Several jobs are active. Name one: {', '.join(job.request.launch for job in active)}.")
    for job in active:
        jobs.cancel(job)
    print(f"Cancelled job(s) {', '.join(job.id for job in active)}." if active else "No job is queued or running.")


def job(folder: Path) -> None:
    """What the scripts in jobs/ call."""
    from glare_ray.clusters.job import run_submission
    from glare_ray.clusters.submission import Submission

    raise typer.Exit(run_submission(Submission(folder)))
