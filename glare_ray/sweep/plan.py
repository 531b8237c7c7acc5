"""From a spec to its trials, each with its resolved parameters and fingerprint."""

import itertools
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from glare_ray.errors import UserError, nearest
from glare_ray.store.fingerprint import SHORT, fingerprint
from glare_ray.store.launches import Launch, LaunchTrial, latest_launches, load_launch
from glare_ray.store.store import Store
from glare_ray.sweep.catalog import Catalog, layout_of
from glare_ray.sweep.document import Keys
from glare_ray.sweep.inputs import Data, Model, Params, Resources, Upstream
from glare_ray.sweep.lookup import TaskRef
from glare_ray.sweep.spec import Sweep, find_spec, load_sweep, named_sweeps
from glare_ray.sweep.task import AnyTask, input_kind

MAX_TRIALS = 100_000


@dataclass(frozen=True, kw_only=True)
class Trial:
    name: str
    stage: str
    reference: TaskRef
    task: AnyTask
    params: Params
    shown: dict[str, Any]
    identity: dict[str, Any]
    """All that the fingerprint covers."""
    fingerprint: str
    upstream: tuple["Trial", ...]

    @cached_property
    def resources(self) -> Resources:
        return self.task.resources(self.params)

    @cached_property
    def inputs(self) -> list[Model | Data]:
        """Those from outside the store."""
        made = {trial.name for trial in self.upstream}
        return [value for _, value in self.params if isinstance(value, Model | Data) and value.name not in made]

    def matches(self, conditions: Mapping[str, Any]) -> bool:
        values = {"stage": self.stage, "task": self.reference.name, "trial": self.name} | self.shown
        return all(key in values and _is_among(values[key], wanted) for key, wanted in conditions.items())


@dataclass(frozen=True)
class Plan:
    store: Store
    launch: Launch
    trials: list[Trial]
    """Each after its upstream trials."""


def make_plan(sweep: str | Path, overrides: Sequence[str] | None, store: Store) -> Plan:
    return plan_sweep(load_sweep(*find_spec(str(sweep), store), overrides or ()), store)


def find_launch(sweep: str, overrides: Sequence[str] | None, store: Store) -> Launch:
    """For commands that only read. A launch's name needs none of its inputs; a spec is planned as it is now."""
    if not overrides and not Path(sweep).is_file():
        launch = load_launch(store, sweep)
        if not launch and sweep not in named_sweeps():
            launch = latest_launches(store).get(sweep)
        if launch:
            return launch
    return make_plan(sweep, overrides, store).launch


def plan_sweep(sweep: Sweep, store: Store) -> Plan:
    planner = _Planner(sweep, store)
    for stage in sweep.spec.stages:
        planner.add_stage(stage)
    trials = list(planner.unique.values())
    if not trials:
        raise sweep.document.error((), "the exclusions leave no trial.")
    resolved = sweep.spec.model_copy(update={"models": planner.catalog.models, "data": planner.catalog.data_sets})
    spec = resolved.model_dump(mode="json", exclude_defaults=True)
    if roots := [reference.root for reference, _ in sweep.tasks.values() if reference.root]:
        spec |= {"code": str(roots[0])} if len(set(roots)) == 1 else {}
    listed = [
        LaunchTrial(
            trial=trial.name,
            stage=trial.stage,
            task=trial.reference.name,
            params=trial.shown,
            tables=list(trial.task.tables),
            upstream=[other.name for other in trial.upstream],
        )
        for trial in trials
    ]
    name = f"{_slug(sweep.spec.name)}-{fingerprint([sweep.spec.name, sorted(planner.unique)])[:8]}"
    return Plan(
        store, Launch(name=name, sweep=sweep.spec.name, spec=spec, trials=listed, folder=str(sweep.folder)), trials
    )


def check_keys(conditions: Mapping[str, Any], trials: Sequence[Trial]) -> None:
    known = {"stage", "task", "trial"}.union(*(trial.shown for trial in trials))
    for key in conditions.keys() - known:
        raise UserError(f"unknown key '{key}'. {nearest(key, known)}")


@dataclass(frozen=True)
class _Choice:
    """One value of one parameter."""

    value: Any
    written_at: Keys
    upstream: Trial | None = None


class _Planner:
    def __init__(self, sweep: Sweep, store: Store) -> None:
        self.sweep, self.store, self.document = sweep, store, sweep.document
        self.catalog = Catalog(sweep.folder, store, sweep.spec.models, sweep.spec.data)
        self.known_names = store.by_fingerprint()
        self.stages: dict[str, list[Trial]] = {}
        self.unique: dict[str, Trial] = {}

    def add_stage(self, name: str) -> None:
        stage, at = self.sweep.spec.stages[name], ("stages", name)
        task = self.sweep.tasks[name][1]
        fields = task.params.model_fields
        written: dict[str, list[tuple[Any, Keys]]] = {
            key: [(field.default, at)]
            for key, field in fields.items()
            if input_kind(task, key) and not field.is_required()
        }
        written |= {key: [(value, (*at, "params", key))] for key, value in stage.params.items()}
        for key, values in stage.grid.items():
            written.pop(key, None)
            written[key] = [(value, (*at, "grid", key, index)) for index, value in enumerate(values)]
        axes = {}
        for key, pairs in written.items():
            if key not in fields:
                raise self.document.error(pairs[0][1][:4], f"unknown key '{key}'. {nearest(key, fields)}")
            axes[key] = [choice for value, where in pairs for choice in self._choices(task, key, value, where)]
        if (count := len(self.unique) + math.prod(map(len, axes.values()))) > MAX_TRIALS:
            raise self.document.error((*at, "grid"), f"{count:,} trials are over the limit of {MAX_TRIALS:,}.")

        varied = [key for key, choices in axes.items() if len(choices) > 1 or key in stage.grid]
        trials, refusals = [], []
        for combination in itertools.product(*axes.values()):
            choices = dict(zip(axes, combination, strict=True))
            try:
                trials.append(self._trial(name, choices, varied))
            except UserError as error:  # An exclusion may be there to remove just this combination.
                given = {key: _shown(choice.value) for key, choice in choices.items()}
                rules = (rule for rule in stage.exclude if rule.keys() <= given.keys())
                if not any(all(_is_among(given[key], rule[key]) for key in rule) for rule in rules):
                    raise
                refusals.append(error)
        if not trials and refusals:
            raise refusals[0]
        for index, rule in enumerate(stage.exclude):
            try:
                check_keys(rule, trials)
            except UserError as error:
                raise self.document.error((*at, "exclude", index), str(error)) from None
        kept = {t.fingerprint: t for t in reversed(trials) if not any(map(t.matches, stage.exclude))}
        self.stages[name] = [self.unique.setdefault(t.fingerprint, t) for t in trials if kept.get(t.fingerprint) is t]

    def _choices(self, task: AnyTask, key: str, value: Any, where: Keys) -> list[_Choice]:
        kind = input_kind(task, key)
        try:
            if kind and isinstance(value, dict) and "from" in value:
                return [_Choice(self._output(kind, trial, value), where, trial) for trial in self._earlier(value)]
            if kind not in (Model, Data) or value is None or isinstance(value, Model | Data):
                return [_Choice(value, where)]
            changes = dict(value) if isinstance(value, dict) else {"name": value}
            name = next((changes.pop(key) for key in ("name", "path", "id") if key in changes), None)
            if not isinstance(name, str | int) or name == "":
                hint = " To try several, list them under `grid`." * isinstance(value, list)
                raise UserError(f"'{key}' takes a name or a path.{hint}")
            return [_Choice((self.catalog.model if kind is Model else self.catalog.data)(str(name), changes), where)]
        except UserError as error:
            raise type(error)(str(self.document.error(where, str(error)))) from None

    def _earlier(self, reference: dict[str, Any]) -> list[Trial]:
        stage, where = str(reference["from"]), reference.get("where", {})
        if stage not in self.stages:
            raise UserError(f"'{stage}' is not an earlier stage. {nearest(stage, self.stages)}")
        if not isinstance(where, dict):
            raise UserError("`where` takes keys and values.")
        check_keys(where, self.stages[stage])
        if trials := [trial for trial in self.stages[stage] if trial.matches(where)]:
            return trials
        raise UserError(f"no trial of '{stage}' has {where}.")

    def _output(self, kind: type[Params], trial: Trial, reference: dict[str, Any]) -> Model | Data | Upstream:
        rest = {key: value for key, value in reference.items() if key not in ("from", "where")}
        folder, name, digest = self.store.trial(trial.name), trial.name, trial.fingerprint
        if kind is Model:
            model = Model(name=name, source=str(folder / "files" / "model"), digest=digest, resources=trial.resources)
            return self.catalog.changed(model, rest)
        if kind is Data:
            if not (file := rest.pop("file", None)):
                raise UserError(f"say which file of the stage to read: {{from: {trial.stage}, file: NAME}}.")
            return Data(name=name, path=folder / "files" / str(file), digest=f"{digest}/{file}", layout=layout_of(rest))
        for key in rest:
            raise UserError(f"unknown key '{key}'. {nearest(key, ['from', 'where'])}")
        params, task = trial.params.model_dump(mode="json"), trial.reference.name
        return Upstream(name=name, task=task, folder=folder, digest=digest, params=params, resources=trial.resources)

    def _trial(self, stage: str, choices: dict[str, _Choice], varied: list[str]) -> Trial:
        reference, task = self.sweep.tasks[stage]
        values = {key: choice.value for key, choice in choices.items()}
        places = {key: choice.written_at for key, choice in choices.items()}
        params = self.document.validate(task.params, values, ("stages", stage, "params"), places)
        inputs = {key: value for key, value in params if isinstance(value, Model | Data | Upstream)}
        plain = params.model_dump(mode="json", exclude=set(inputs))
        upstream = {choice.upstream.name: choice.upstream for choice in choices.values() if choice.upstream}
        identity = {
            "task": reference.label,
            "version": task.version,
            "code": reference.code_digest,
            "params": plain | {key: _identity(value) for key, value in inputs.items()},
        }
        digest = fingerprint(identity)
        shown = {key: inputs[key].name if key in inputs else plain[key] for key in task.params.model_fields}
        labels = [inputs[key].name[: -SHORT - 1] if choices[key].upstream else shown[key] for key in varied]
        readable = _slug("-".join(str(part).rpartition("/")[2] for part in (reference.label, *labels)))
        for other in upstream.values():
            shown |= {key: value for key, value in other.shown.items() if shown.get(key) is None}
        return Trial(
            name=self.known_names.get(digest[:SHORT], f"{readable}-{digest[:SHORT]}"),
            stage=stage,
            reference=reference,
            task=task,
            params=params,
            shown=shown,
            identity=identity,
            fingerprint=digest,
            upstream=tuple(upstream.values()),
        )


def _identity(value: Model | Data | Upstream) -> dict[str, Any]:
    if isinstance(value, Model):
        return {"digest": value.digest, "precision": value.precision, "options": value.options}
    if isinstance(value, Data):  # The suffix decides how the same bytes are read.
        suffix = "" if value.path.is_dir() else value.path.suffix.lower()
        return {"digest": value.digest, "layout": value.layout, "suffix": suffix}
    return {"digest": value.digest}


def _shown(value: Any) -> Any:
    return value.name if isinstance(value, Model | Data | Upstream) else value


def _is_among(value: Any, wanted: Any) -> bool:
    if value == wanted:
        return True
    if isinstance(wanted, list):
        return any(_is_among(value, one) for one in wanted)
    if isinstance(value, bool):
        return str(wanted).lower() in (("yes", "on") if value else ("no", "off"))
    return str(value) in (str(wanted), str(wanted).rpartition("/")[2])


def _slug(text: str) -> str:
    return re.sub(r"[^a-z0-9.]+", "-", text.lower())[:70].strip("-.") or "sweep"
