"""An empty store in which trials are run again."""

import shutil
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from glare_ray.store.files import write_json
from glare_ray.store.store import Store
from glare_ray.sweep.plan import Plan, plan_sweep
from glare_ray.sweep.spec import Sweep


def empty_store(beside: Store) -> Store:
    """Inside the user's store, which on a cluster is what every node can reach."""
    (beside.root / "verify").mkdir(parents=True, exist_ok=True)
    return Store(tempfile.mkdtemp(prefix="", dir=beside.root / "verify")).create()


def discard(scratch: Store) -> None:
    shutil.rmtree(scratch.root, ignore_errors=True)
    with suppress(OSError):  # Another check's results are there.
        scratch.root.parent.rmdir()


def plan_in(scratch: Store, sweep: Sweep, lent: Iterable[Path] = (), shrink: int = 1) -> Plan:
    """`lent` are folders of committed trials, to be used as they are. `shrink` divides batch sizes."""
    (scratch.root / "trials").mkdir(exist_ok=True)
    for folder in lent:
        scratch.trial(folder.name).symlink_to(folder)
    plan = plan_sweep(sweep, scratch)
    for trial in plan.trials if shrink > 1 else ():
        write_json(scratch.work(trial.name) / "shrink.json", shrink)
    return plan
