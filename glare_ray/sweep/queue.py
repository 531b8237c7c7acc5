"""Decides which trial starts next. Only what fits is admitted, so no trial holds resources while it waits."""

from collections import defaultdict, deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from glare_ray.sweep.inputs import Model
from glare_ray.sweep.job import Mode, Need, Outcome
from glare_ray.sweep.placement import Node, slots
from glare_ray.sweep.plan import Trial
from glare_ray.sweep.task import ShardedTask


@dataclass(frozen=True)
class Admitted:
    trial: Trial
    need: Need
    mode: Mode
    width: int
    """How many workers it is counted as."""


class Queue:
    def __init__(
        self,
        trials: Sequence[Trial],
        needs: Mapping[str, Need],
        nodes: Sequence[Node],
        on_end: Callable[[Trial, Outcome], None],
    ) -> None:
        self.nodes, self._needs, self._on_end = nodes, needs, on_end
        self.running: dict[str, Admitted] = {}
        self._ready: dict[Need, deque[Trial]] = defaultdict(deque)
        self._blocked: dict[str, set[str]] = {}
        self._followers: dict[str, list[Trial]] = defaultdict(list)
        self._spreading: set[str] = set()
        order: dict[tuple[str, ...], int] = {}
        # Trials of one model follow each other, so that it stays loaded.
        for trial in sorted(trials, key=lambda trial: order.setdefault(_models(trial), len(order))):
            if awaited := {other.name for other in trial.upstream if other.name in needs}:
                self._blocked[trial.name] = awaited
                for name in awaited:
                    self._followers[name].append(trial)
            else:
                self._ready[needs[trial.name]].append(trial)

    @property
    def exhausted(self) -> bool:
        """Nothing more will be admitted. A sharded trial that holds CPUs may yet come back to be spread."""
        may_return = any(a.mode == "hold" and isinstance(a.trial.task, ShardedTask) for a in self.running.values())
        return not (self._blocked or any(self._ready.values()) or may_return)

    def admit(self) -> Admitted | None:
        for need, waiting in self._ready.items():
            if waiting and (admitted := self._try(waiting[0], need)):
                self.running[waiting.popleft().name] = admitted
                return admitted
        return None

    def end(self, name: str, outcome: Outcome) -> None:
        admitted = self.running.pop(name)
        if outcome.kind == "spread":
            self._spreading.add(admitted.trial.stage)
            self._ready[admitted.need].appendleft(admitted.trial)
        else:
            self._settle(admitted.trial, outcome)

    def _settle(self, trial: Trial, outcome: Outcome) -> None:
        self._on_end(trial, outcome)
        for follower in self._followers.pop(trial.name, ()):
            if follower.name not in self._blocked or outcome.kind == "stopped":
                continue
            self._blocked[follower.name].discard(trial.name)
            if outcome.kind == "failed":
                del self._blocked[follower.name]
                self._settle(follower, Outcome("failed", f"it needs {trial.name}, which failed"))
            elif not self._blocked[follower.name]:
                del self._blocked[follower.name]
                self._ready[self._needs[follower.name]].append(follower)

    def _try(self, trial: Trial, need: Need) -> Admitted | None:
        running = self.running.values()
        cpus = sum(node.cpus for node in self.nodes) - sum(a.need.cpus * a.width for a in running)
        gpus = sum(node.gpus for node in self.nodes) - sum(a.need.gpus * a.width for a in running)
        alike = sum(a.width for a in running if a.need == need)
        free = min(slots(need, self.nodes) - alike, cpus // need.cpus)
        if need.gpus:
            free = min(free, int(gpus / need.gpus + 1e-9))
        if running and free < need.workers:
            return None
        mode: Mode = "ranks" if need.ranks else "hold"
        width = need.workers
        if isinstance(trial.task, ShardedTask):
            spare = free // len(self._ready[need])
            if need.gpus and spare > 1:
                mode, width = "spread", spare
            elif not need.gpus and trial.stage in self._spreading:
                mode = "spread"
        # Tune keeps a finished trial's actor for reuse, and its reservation could block a group of ranks for ever.
        if any({mode, other.mode} == {"ranks", "hold"} for other in running):
            return None
        return Admitted(trial, need, mode, width)


def _models(trial: Trial) -> tuple[str, ...]:
    own = (value.digest for _, value in trial.params if isinstance(value, Model))
    return (*own, *(other.name for other in trial.upstream))
