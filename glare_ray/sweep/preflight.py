"""Before anything starts: which of a plan's trials are to run, and whether their inputs are in order."""

import importlib.util
from collections.abc import Mapping, Sequence
from typing import Any

from glare_ray.errors import UserError
from glare_ray.sweep.hub import fetch
from glare_ray.sweep.inputs import Model
from glare_ray.sweep.plan import Plan, Trial, check_keys


def select(plan: Plan, only: Mapping[str, Any] | None = None, redo: bool = False) -> list[Trial]:
    """The chosen trials that are not done (with `redo`, all of them), and the unfinished ones that they need."""
    chosen = plan.trials
    if only:
        check_keys(only, plan.trials)
        if not (chosen := [trial for trial in plan.trials if trial.matches(only)]):
            raise UserError(f"No trial has {', '.join(f'{key}={value}' for key, value in only.items())}.")
    asked = {trial.name for trial in chosen}
    wanted, selected = set(asked), []
    for trial in reversed(plan.trials):
        if trial.name in wanted and ((redo and trial.name in asked) or plan.store.status(trial.name).state != "done"):
            selected.append(trial)
            wanted.update(other.name for other in trial.upstream)
    return selected[::-1]


def check_trials(trials: Sequence[Trial]) -> None:
    """Lets each task look at its inputs, once for all trials that differ only in numbers."""
    distinct = {
        (
            trial.stage,
            repr([value for value in trial.identity["params"].values() if type(value) not in (int, float)]),
        ): trial
        for trial in trials
    }
    for trial in distinct.values():
        trial.task.check(trial.params)
        if trial.task.distributed and trial.resources.deepspeed and not importlib.util.find_spec("deepspeed"):
            raise UserError(f"{trial.name} trains under DeepSpeed, which is not installed: pip install deepspeed ninja")


def models_of(trials: Sequence[Trial]) -> list[Model]:
    """Gated ones first, so that a missing token shows before any long download."""
    models = {value.source + value.digest: value for t in trials for value in t.inputs if isinstance(value, Model)}
    return sorted(models.values(), key=lambda model: not model.gated)


def fetch_models(trials: Sequence[Trial]) -> None:
    for model in models_of(trials):
        fetch(model)
        if model.digest.startswith("unreachable"):
            raise UserError(f"The hub did not say which commit '{model.source}' is. Try again, or set its `revision`.")
