"""For `glare plan`: why each trial will run, and what it may cost."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from glare_ray.store.launches import latest_launches
from glare_ray.store.store import Status
from glare_ray.sweep.plan import Plan, Trial

_MOST_COMPARISONS = 200_000


@dataclass(frozen=True)
class Cost:
    cpu_hours: float
    gpu_hours: float
    bytes: float


def reasons(plan: Plan, statuses: dict[str, Status]) -> dict[str, str]:
    """Compares with the sweep's latest launch. Empty for a trial that is done."""
    last = latest_launches(plan.store).get(plan.launch.sweep)
    earlier = last.trials if last else []
    names = {trial.trial for trial in earlier}
    by_params = {_key(trial.stage, trial.params, trial.upstream): trial.trial for trial in earlier}
    seen = {(trial.stage, key, repr(value)) for trial in earlier for key, value in trial.params.items()}

    def why(trial: Trial) -> str:
        status = statuses[trial.name]
        if status.state != "todo" or status.detail:
            return status.detail
        if not last or trial.name in names:
            return "not run yet"
        if twin := by_params.get(_key(trial.stage, trial.shown, [other.name for other in trial.upstream])):
            return _changes(trial, plan.store.record(twin))
        new = [f"{key}={value}" for key, value in trial.shown.items() if (trial.stage, key, repr(value)) not in seen]
        return f"new: {', '.join(new[:4])}" if new else "new combination"

    return {trial.name: why(trial) for trial in plan.trials}


def _key(stage: str, params: dict[str, Any], upstream: list[str]) -> str:
    return repr([stage, sorted((key, value) for key, value in params.items() if value not in upstream)])


def _changes(trial: Trial, record: dict[str, Any] | None) -> str:
    if not record:
        return "not run yet"
    old, new = record["identity"], trial.identity
    changed = [key for key, value in new["params"].items() if old["params"].get(key) != value]
    changed += [f"the task's {key}" for key in ("version", "code") if old[key] != new[key]]
    return f"{' and '.join(changed) or 'the task'} changed"


def costs(plan: Plan, trials: list[Trial]) -> dict[str, Cost]:
    """For each trial, the mean of the measured trials of its task and model that share most of its parameters."""
    measured = defaultdict(list)
    for name in plan.store.names() if trials else ():
        if record := plan.store.record(name):
            measured[record["task"], str(record["params"].get("model"))].append(record)
    found = {}
    for trial in trials:
        if records := measured[trial.reference.name, str(trial.shown.get("model"))][: _MOST_COMPARISONS // len(trials)]:
            shared = [sum(r["params"].get(key) == value for key, value in trial.shown.items()) for r in records]
            most = max(shared)
            closest = [record for record, count in zip(records, shared, strict=True) if count == most]
            hours = [(r["seconds"] * r["need"]["workers"] / 3600, r["need"]) for r in closest]
            found[trial.name] = Cost(
                cpu_hours=fmean(spent * need["cpus"] for spent, need in hours),
                gpu_hours=fmean(spent * need["gpus"] for spent, need in hours),
                bytes=fmean(sum(file["bytes"] for file in record["files"].values()) for record in closest),
            )
    return found
