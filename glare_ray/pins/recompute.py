"""Runs trials again in an empty store."""

import shutil
import tempfile
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path

from glare_ray.store.files import write_json
from glare_ray.store.store import Store
from glare_ray.sweep.plan import Plan, Trial, plan_sweep
from glare_ray.sweep.run import Summary, run_plan, select
from glare_ray.sweep.spec import Sweep


def empty_store(beside: Store) -> Store:
    """Inside the user's store, which on a cluster is what every node can reach."""
    (beside.root / "verify").mkdir(parents=True, exist_ok=True)
    return Store(tempfile.mkdtemp(prefix="", dir=beside.root / "verify")).create()


def discard(scratch: Store) -> None:
    shutil.rmtree(scratch.root, ignore_errors=True)
    with suppress(OSError):  # Another check's results are there.
        scratch.root.parent.rmdir()


def plan_in(scratch: Store, sweep: Sweep, lent: Iterable[Path] = ()) -> Plan:
    """`lent` are folders of committed trials, to be used as they are."""
    (scratch.root / "trials").mkdir(exist_ok=True)
    for folder in lent:
        scratch.trial(folder.name).symlink_to(folder)
    return plan_sweep(sweep, scratch)


def recompute(
    plan: Plan, chosen: list[Trial], cluster: AbstractContextManager[None], *, shrink: int = 1, alone: bool = False
) -> Summary:
    """Runs the chosen trials and those they need. `shrink` divides batches; `alone` gives each trial all the CPUs."""
    trials = select(plan, {"trial": [trial.name for trial in chosen]} if len(chosen) < len(plan.trials) else None)
    for trial in trials if shrink > 1 else ():
        write_json(plan.store.work(trial.name) / "shrink.json", shrink)
    if not alone:
        return run_plan(plan, trials, cluster=cluster)
    with cluster:
        for trial in trials:
            if (summary := run_plan(plan, [trial], cluster=nullcontext())).exit_code:
                break
    return summary
