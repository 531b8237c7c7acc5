"""Hands the queue's trials to Ray Tune, on reused actors."""

import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ray import tune
from ray.tune.search import Searcher

from glare_ray.sweep.job import Job, Outcome
from glare_ray.sweep.queue import Admitted, Queue
from glare_ray.sweep.worker import RETRIES, run_job
from glare_ray.sweep.workspace import shrink_further

_NEXT_TO_NOTHING = {"memory": 2**20}
"""Tune wants every trial to reserve something, even one that only waits for Ray Data or Ray Train."""


class GlareTrial(tune.Trainable):
    def step(self) -> dict[str, Any]:
        outcome = run_job(pickle.loads(self.config["job"]))
        return {"done": True, "kind": outcome.kind, "cause": outcome.cause}

    def reset_config(self, new_config: dict[str, Any]) -> bool:
        return True

    @classmethod
    def default_resource_request(cls, config: dict[str, Any]) -> tune.PlacementGroupFactory:
        job: Job = pickle.loads(config["job"])
        return tune.PlacementGroupFactory(
            [{"CPU": job.need.cpus, "GPU": job.need.gpus} if job.mode == "hold" else _NEXT_TO_NOTHING]
        )


class _NotSaved:
    """The store decides what is done, so Tune's own snapshots need none of this."""

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return dict, ()


class _QueueSearcher(_NotSaved, Searcher):
    def __init__(self, queue: Queue, job_for: Callable[[Admitted], Job], stopping: Callable[[], bool]) -> None:
        super().__init__(metric="done", mode="max")
        self._queue, self._job_for, self._stopping = queue, job_for, stopping

    def suggest(self, trial_id: str) -> Any:
        if self._queue.exhausted or self._stopping():
            return Searcher.FINISHED
        admitted = self._queue.admit()
        return admitted and {"trial": admitted.trial.name, "job": pickle.dumps(self._job_for(admitted))}

    def on_trial_complete(self, *_: Any, **__: Any) -> None:
        pass

    def save(self, checkpoint_path: str) -> None:
        Path(checkpoint_path).touch()


class _Watcher(_NotSaved, tune.Callback):
    def __init__(self, queue: Queue, tick: Callable[[], None]) -> None:
        self._queue, self._tick = queue, tick

    def on_step_end(self, **_: Any) -> None:
        self._tick()

    def on_trial_complete(self, trial: Any, **_: Any) -> None:
        self._queue.end(trial.config["trial"], Outcome(trial.last_result["kind"], trial.last_result["cause"]))

    def on_trial_recover(self, trial: Any, **_: Any) -> None:
        if "low on memory" in str(trial.get_error()):
            shrink_further(pickle.loads(trial.config["job"]))

    def on_trial_error(self, trial: Any, **_: Any) -> None:
        reason = " ".join(str(trial.get_error()).split())[-400:]
        self._queue.end(trial.config["trial"], Outcome("failed", f"its worker died {RETRIES + 1} times: {reason}"))


class _Deadline(_NotSaved, tune.Stopper):
    def __init__(self, passed: Callable[[], bool]) -> None:
        self.stop_all = passed

    def __call__(self, *_: Any) -> bool:
        return False


def dispatch(
    queue: Queue,
    job_for: Callable[[Admitted], Job],
    folder: Path,
    *,
    tick: Callable[[], None],
    stopping: Callable[[], bool],
    abandon: Callable[[], bool],
) -> None:
    """Returns when the queue is empty, when the running trials have ended after `stopping`, or on `abandon`."""
    tune.Tuner(
        GlareTrial,
        tune_config=tune.TuneConfig(
            search_alg=_QueueSearcher(queue, job_for, stopping),
            num_samples=-1,
            reuse_actors=True,
            trial_name_creator=lambda trial: trial.config["trial"],
            trial_dirname_creator=lambda trial: trial.trial_id,
        ),
        run_config=tune.RunConfig(
            name="tune",
            storage_path=str(folder),
            verbose=0,
            stop=_Deadline(abandon),
            callbacks=[_Watcher(queue, tick)],
            failure_config=tune.FailureConfig(max_failures=RETRIES),
            checkpoint_config=tune.CheckpointConfig(checkpoint_at_end=False),
        ),
    ).fit()
