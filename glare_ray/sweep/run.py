"""Runs what a plan has left to do."""

import math
import os
import pickle
import shutil
import signal
import threading
import time
import uuid
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from glare_ray.errors import UserError
from glare_ray.store.launches import launch_folder, save_launch
from glare_ray.store.store import Store
from glare_ray.sweep.display import Display, output_to
from glare_ray.sweep.inputs import Data
from glare_ray.sweep.job import Job, Outcome
from glare_ray.sweep.local import private_ray
from glare_ray.sweep.placement import Node, place
from glare_ray.sweep.plan import Plan, Trial
from glare_ray.sweep.preflight import check_trials, fetch_models, select
from glare_ray.sweep.queue import Admitted, Queue

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


@dataclass
class Summary:
    done: int = 0
    failed: dict[str, str] = field(default_factory=dict)
    left: int = 0
    signal: int | None = None
    """What stopped the run early, if anything did."""

    @property
    def exit_code(self) -> int:
        return 128 + self.signal if self.left and self.signal else int(bool(self.failed or self.left))

    def describe(self, plan: Plan) -> str:
        if self.left:
            return f"Stopped with {self.left} trial(s) left. Finished work is kept: run again to go on."
        if self.failed:
            return f"{self.done} done, {len(self.failed)} failed. For causes and logs: glare status {plan.launch.name}"
        return f"{self.done} trial(s) done." if self.done else "Nothing to run."


def run_plan(
    plan: Plan,
    trials: Sequence[Trial] | None = None,
    *,
    cluster: AbstractContextManager[None] | None = None,
    nodes: Sequence[Node] | None = None,
    stop_at: float | None = None,
    grace: float = 20,
) -> Summary:
    """Runs `trials` (by default, all that are not done) on `cluster` (by default, a private local Ray).

    `nodes` is what an autoscaling cluster can grow to. On a signal, or at the clock time `stop_at`, trials get
    `grace` seconds to save.
    """
    trials = select(plan) if trials is None else trials
    summary = Summary()
    if not trials:
        save_launch(plan.store, plan.launch)
        return summary
    fetch_models(trials)
    check_trials(trials)
    run_folder = plan.store.create().root / "runs" / f"{plan.launch.name}-{uuid.uuid4().hex[:8]}"
    run_folder.mkdir(parents=True)
    log = launch_folder(plan.store, plan.launch.name) / "ray.log"
    log.parent.mkdir(parents=True, exist_ok=True)
    try:
        with plan.store.lock(run_folder.name), output_to(log) as person, cluster or private_ray():
            run = _Run(plan, trials, run_folder, Display(person, plan.store, len(trials)), summary, stop_at, grace)
            queue = run.queue(nodes)
            save_launch(plan.store, plan.launch)
            run.dispatch(queue, fixed_nodes=nodes is not None)
    finally:
        shutil.rmtree(run_folder, ignore_errors=True)
        (plan.store.root / "locks" / run_folder.name).unlink(missing_ok=True)
    summary.left = len(trials) - summary.done - len(summary.failed)
    return summary


@dataclass
class _Run:
    plan: Plan
    trials: Sequence[Trial]
    folder: Path
    display: Display
    summary: Summary
    stop_at: float | None
    grace: float
    started: float = field(default_factory=time.time)
    deadline: float = math.inf
    counted_nodes: float = 0.0

    def __post_init__(self) -> None:
        self.redone = {trial.name for trial in self.trials if self.plan.store.status(trial.name).state == "done"}

    def queue(self, nodes: Sequence[Node] | None) -> Queue:
        check_store_is_shared(self.plan.store)
        nodes = nodes or _live_nodes()
        return Queue(self.trials, place(self.trials, nodes), nodes, self._ended)

    def dispatch(self, queue: Queue, fixed_nodes: bool) -> None:
        from glare_ray.sweep.dispatch import dispatch

        def tick() -> None:
            self.display.tick(queue.running)
            if self.stop_at and time.time() > self.stop_at:
                self._stop(signal.SIGALRM)
            if not fixed_nodes and time.monotonic() - self.counted_nodes > 5:
                queue.nodes, self.counted_nodes = _live_nodes(), time.monotonic()

        with self._stop_on_signals():
            dispatch(
                queue,
                self._job,
                self.folder,
                tick=tick,
                stopping=lambda: self.summary.signal is not None,
                abandon=lambda: time.monotonic() > self.deadline,
            )

    def _job(self, admitted: Admitted) -> Job:
        trial, store = admitted.trial, self.plan.store
        paths = {Path(value.path if isinstance(value, Data) else value.source): value.digest for value in trial.inputs}
        allowed = os.environ.get("OMP_NUM_THREADS", "")
        return Job(
            store=store,
            run_folder=self.folder,
            name=trial.name,
            reference=trial.reference,
            pickled_params=pickle.dumps(trial.params),
            input_digests={path: digest for path, digest in paths.items() if path.is_absolute()},
            record={
                "trial": trial.name,
                "task": trial.reference.name,
                "fingerprint": trial.fingerprint,
                "identity": trial.identity,
                "params": trial.shown,
                "upstream": [other.name for other in trial.upstream],
            },
            need=admitted.need,
            threads=min(admitted.need.cpus, int(allowed)) if allowed.isdigit() else admitted.need.cpus,
            mode=admitted.mode,
            width=admitted.width,
            redo_before=self.started if trial.name in self.redone else 0.0,
        )

    def _ended(self, trial: Trial, outcome: Outcome) -> None:
        # A scheduler's signal reaches the workers too, and their end is no fault of the trial's.
        if outcome.kind == "stopped" or (outcome.kind == "failed" and self.summary.signal):
            return
        if outcome.kind == "failed":
            self.summary.failed[trial.name] = outcome.cause
            with suppress(OSError):
                self.plan.store.fail(trial.name, outcome.cause)
        else:
            self.summary.done += 1
        self.display.ended(trial.name, outcome.cause)

    def _stop(self, number: int, _frame: object = None) -> None:
        if self.summary.signal == number == signal.SIGINT:
            self.deadline = 0
        elif self.summary.signal is None:
            self.summary.signal, self.deadline = number, time.monotonic() + self.grace
            with suppress(OSError, RuntimeError):
                (self.folder / "stop").touch()
                again = " Ctrl-C again stops at once." * (number == signal.SIGINT)
                self.display.say(f"Stopping: trials have {self.grace:.0f} s to save.{again}")

    @contextmanager
    def _stop_on_signals(self) -> Iterator[None]:
        in_main = threading.current_thread() is threading.main_thread()
        earlier = {number: signal.signal(number, self._stop) for number in STOP_SIGNALS if in_main}
        try:
            yield
        finally:
            for number, handler in earlier.items():
                signal.signal(number, handler or signal.SIG_DFL)


def _live_nodes() -> list[Node]:
    import ray

    resources = [node["Resources"] for node in ray.nodes() if node["Alive"]]
    return [Node(int(node.get("CPU", 0)), int(node.get("GPU", 0))) for node in resources]


def check_store_is_shared(store: Store) -> None:
    import ray
    from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

    here = ray.get_runtime_context().get_node_id()
    marker = store.create().root / "store.json"
    others = [node for node in ray.nodes() if node["Alive"] and node["NodeID"] != here]
    look = ray.remote(num_cpus=0)(lambda: marker.exists() and os.access(marker.parent, os.W_OK))
    on = (look.options(scheduling_strategy=NodeAffinitySchedulingStrategy(n["NodeID"], soft=False)) for n in others)
    seen = ray.get([task.remote() for task in on])
    if blind := [node["NodeManagerHostname"] for node, sees in zip(others, seen, strict=True) if not sees]:
        raise UserError(
            f"{', '.join(blind)} cannot write to the store {store.root}. "
            "Put it on a file system that all nodes mount at the same path."
        )
