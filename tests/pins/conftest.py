import pickle
from contextlib import nullcontext

import pytest

from glare_ray.store.launches import save_launch
from glare_ray.sweep.job import Job, Need
from glare_ray.sweep.run import Summary
from glare_ray.sweep.worker import run_job


def run_here(plan, trials=None, threads=1, **_):
    """The engine's worker on each trial in turn, without the seconds that Ray takes to start."""
    summary = Summary()
    save_launch(plan.store, plan.launch)
    for trial in plan.trials if trials is None else trials:
        job = Job(
            store=plan.store,
            run_folder=plan.store.root,
            name=trial.name,
            reference=trial.reference,
            pickled_params=pickle.dumps(trial.params),
            input_digests={},
            record={"identity": trial.identity},
            need=Need(threads, 0),
            threads=threads,
        )
        if (outcome := run_job(job)).kind == "done":
            summary.done += 1
        else:
            summary.failed[trial.name] = outcome.cause
    return summary


@pytest.fixture
def without_ray(monkeypatch):
    for name in ("OMP_NUM_THREADS", "MKL_NUM_THREADS"):  # The worker sets them; this puts them back.
        monkeypatch.setenv(name, "1")
    for module in ("verify", "freeze"):
        monkeypatch.setattr(f"glare_ray.pins.{module}.run_plan", run_here)
    monkeypatch.setattr("glare_ray.pins.freeze.private_ray", lambda cpus: nullcontext())
    return run_here
