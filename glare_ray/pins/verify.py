"""Recomputes a pin and compares what comes out."""

import dataclasses
import math
import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from glare_ray.clusters.submission import Submission
from glare_ray.clusters.submit import submit
from glare_ray.errors import UserError, nearest
from glare_ray.pins.compare import Change, Comparison, compare, environment_changes, figures, parameter_changes
from glare_ray.pins.record import Pin, Results, read_pin
from glare_ray.pins.scratch import discard, empty_store, plan_in
from glare_ray.pins.snapshot import snapshot, trial_labels
from glare_ray.report.definitions import name_of
from glare_ray.report.sources import files_for
from glare_ray.store.files import read_json, write_json
from glare_ray.store.launches import Launch
from glare_ray.store.store import Store
from glare_ray.sweep.catalog import Catalog, ChangedInput
from glare_ray.sweep.plan import Plan, Trial, plan_sweep
from glare_ray.sweep.preflight import select
from glare_ray.sweep.run import run_plan
from glare_ray.sweep.spec import Sweep, load_sweep

_ASKED = "asked.json"


@dataclass(frozen=True)
class Scope:
    """Which trials to recompute: those of `stages` (none: all), and of those a sample (a count, or a share below 1)."""

    stages: Sequence[str] = ()
    sample: float | None = None
    seed: int = 0


@dataclass(frozen=True)
class Check:
    """A pin's sweep, planned in an empty store, and the trials of it to recompute."""

    plan: Plan
    only: dict[str, list[str]]

    def run(self, cluster: AbstractContextManager[None]) -> None:
        with self._discarded_if_refused():
            run_plan(self.plan, select(self.plan, self.only), cluster=cluster)

    def submit(self, cluster: str, pin: Path, inputs: Mapping[str, Path]) -> Submission:
        """The job ends with the verdict, and with its exit status."""
        then = ["verify", str(pin.resolve()), "--recomputed", str(self.plan.store.root)]
        then += [f"--input={name}={path.resolve()}" for name, path in inputs.items()]
        with self._discarded_if_refused():
            return submit(self.plan, cluster, self.only, then)

    @contextmanager
    def _discarded_if_refused(self) -> Iterator[None]:
        try:
            yield
        except UserError:
            discard(self.plan.store)
            raise


@dataclass
class Verdict:
    problems: list[str] = field(default_factory=list)
    """Changed inputs, failed trials and broken definitions."""
    figures: list[Comparison] = field(default_factory=list)
    differences: list[Change] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    kept: Path | None = None
    """The store of the recomputed trials, unless it was removed."""

    @property
    def ok(self) -> bool:
        return bool(self.figures) and not self.problems and all(figure.ok for figure in self.figures)


def open_pin(name: str, inputs: Mapping[str, Path]) -> tuple[Pin, Sweep, Path]:
    """With the named inputs moved to the given paths."""
    pin, document, path = read_pin(name)
    sweep = load_sweep(document, path.parent)
    known = [*sweep.spec.models, *sweep.spec.data]
    for given, place in inputs.items():
        names = [given] if given in known else [one for one in known if Path(one).name == given]
        if len(names) != 1:
            raise UserError(f"--input: the pin has no input '{given}'. {nearest(given, known)}")
        if not place.exists():
            raise UserError(f"--input {given}: there is no {place}.")
        if data := sweep.spec.data.get(names[0]):
            sweep.spec.data[names[0]] = data.model_copy(update={"file": str(place.resolve()), "path": None})
        elif (model := sweep.spec.models[names[0]]).sha256:
            sweep.spec.models[names[0]] = model.model_copy(update={"id": str(place.resolve())})
        else:
            raise UserError(
                f"--input: '{given}' is pinned by its hub commit, which a folder cannot be checked against."
            )
    return pin, sweep, path


def changed_inputs(sweep: Sweep) -> list[str]:
    """Every input is hashed afresh."""
    catalog, changed = Catalog(sweep.folder, None, sweep.spec.models, sweep.spec.data), []
    for locate, names in ((catalog.model, sweep.spec.models), (catalog.data, sweep.spec.data)):
        for name in names:
            try:
                locate(name)
            except ChangedInput as error:
                changed.append(str(error))
            except UserError as error:
                raise UserError(f"{error} If it is elsewhere, add --input {name}=PATH.") from None
    return changed


def _chosen(plan: Plan, scope: Scope) -> list[Trial]:
    stages = {trial.stage for trial in plan.trials}
    for stage in set(scope.stages) - stages:
        raise UserError(f"--stage: the pin has no stage '{stage}'. {nearest(stage, stages)}")
    trials = [trial for trial in plan.trials if trial.stage in (scope.stages or stages)]
    if scope.sample is None:
        return trials
    if not 0 < scope.sample < math.inf:
        raise UserError("--sample takes a number of trials, or a share of them between 0 and 1.")
    count = math.ceil(scope.sample * len(trials) if scope.sample < 1 else scope.sample)
    return random.Random(scope.seed).sample(trials, min(count, len(trials)))


def _lent(plan: Plan, chosen: list[Trial], scope: Scope) -> list[Path]:
    """The trials of other stages that the chosen ones need and that the user's store has."""
    lent, needed = [], {trial.name for trial in chosen}
    for trial in reversed(plan.trials):
        if trial.name not in needed:
            continue
        if scope.stages and trial.stage not in scope.stages and plan.store.status(trial.name).state == "done":
            lent.append(plan.store.trial(trial.name))
        else:
            needed.update(other.name for other in trial.upstream)
    return lent


def _with_known_definitions(launch: Launch) -> Launch:
    """A pin may travel without a lab's own report definitions."""
    known = {path.parent.name for path in files_for(dataclasses.replace(launch, spec={}))}
    report = [folder for folder in launch.spec.get("report", []) if folder in known]
    return dataclasses.replace(launch, spec=launch.spec | {"report": report})


def prepare(sweep: Sweep, store: Store, scope: Scope, shrink: int = 1) -> Check:
    """`store` gives only room for an empty one, and what `_lent` names."""
    outline = plan_sweep(sweep, store)
    chosen = _chosen(outline, scope)
    plan = plan_in(empty_store(store), sweep, _lent(outline, chosen, scope), shrink)
    fingerprints = {trial.fingerprint for trial in chosen}
    names = [trial.name for trial in plan.trials if trial.fingerprint in fingerprints]
    only = {"trial": names} if len(names) < len(plan.trials) else {}
    write_json(plan.store.root / _ASKED, [trial.name for trial in select(plan, only)])
    return Check(dataclasses.replace(plan, launch=_with_known_definitions(plan.launch)), only)


def judge(pin: Pin, sweep: Sweep, scratch: Store) -> Verdict:
    """Of a store that `prepare` made and whose trials have had their run."""
    if not (asked := read_json(scratch.root / _ASKED)):
        raise UserError(f"{scratch.root} was not made by `glare verify`.")
    plan = plan_sweep(sweep, scratch)
    labels, statuses = trial_labels(plan.launch), {name: scratch.status(name) for name in asked}
    borrowed = [label for name, label in labels.items() if scratch.trial(name).is_symlink()]
    verdict = Verdict(kept=scratch.root)
    verdict.unchecked = [f"{label}: taken from the store as an input, not recomputed" for label in borrowed]
    for name, status in statuses.items():
        if status.state != "done":
            verdict.problems.append(f"{labels.get(name, name)} did not finish: {status.detail or 'it never started'}")
    if any(status.state == "done" for status in statuses.values()):
        _compare(verdict, pin, plan, set(labels.values()), borrowed)
    return verdict


def verify(pin: Pin, sweep: Sweep, check: Check, cluster: AbstractContextManager[None]) -> Verdict:
    """Keeps the recomputed trials only when they do not agree with the pin."""
    check.run(cluster)
    verdict = judge(pin, sweep, check.plan.store)
    if verdict.ok:
        discard(check.plan.store)
        verdict.kept = None
    return verdict


def _compare(verdict: Verdict, pin: Pin, plan: Plan, planned: set[str], borrowed: list[str]) -> None:
    launch = _with_known_definitions(plan.launch)
    whole = not borrowed and all(plan.store.status(trial.name).state == "done" for trial in plan.trials)
    found, broken = snapshot(plan.store, launch, texts=True, tables=whole)
    verdict.problems += [f"Report definition {one}" for one in broken if one.partition(".sql")[0] in pin.results.tables]
    verdict.problems += [
        f"The spec has the trial {name}, which has no results." for name in planned - pin.results.trials.keys()
    ]

    left_out = (planned - found.results.trials.keys()) | set(borrowed)
    trials = {name: values for name, values in pin.results.trials.items() if name not in left_out}
    if left_out:
        verdict.unchecked.append(f"{len(left_out)} of {len(planned)} trials: {_some(sorted(left_out))}")
    defined = {name_of(path) for path in files_for(launch)}
    tables = {name: rows for name, rows in pin.results.tables.items() if whole and name in defined}
    if skipped := [name for name in pin.results.tables if name not in tables]:
        reason = "whose definitions are not here" if whole else "which need every trial"
        verdict.unchecked.append(f"{len(skipped)} table(s), {reason}: {_some(skipped)}")
    expected = figures(Results.model_construct(tables=tables, trials=trials))
    verdict.figures = compare(expected, figures(found.results), pin.tolerances)
    changes = parameter_changes(pin, found) + environment_changes(pin, found)
    # What only one side has is what was left out of the pin or of this check.
    verdict.differences = [change for change in changes if None not in (change.before, change.after)]


def _some(names: list[str]) -> str:
    return " | ".join(names[:10]) + (f" | and {len(names) - 10} more" if len(names) > 10 else "")
