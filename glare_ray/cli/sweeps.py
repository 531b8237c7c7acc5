"""`glare init`, `plan` and `run`."""

import shutil
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from glare_ray.cli.options import DEFAULT_STORE, JsonOption, OnlyOption, Overrides, StoreOption, SweepArgument
from glare_ray.cli.printing import print_json, print_table
from glare_ray.shipped import SHIPPED

if TYPE_CHECKING:
    from glare_ray.sweep.inputs import Resources

RedoOption = Annotated[bool, typer.Option("--redo", help="Compute the chosen trials again even if they are done.")]


def init(folder: Annotated[Path, typer.Argument(metavar="[DIR]")] = Path()) -> None:
    """Copy the shipped sweeps, configs and report definitions into a lab's own folder."""
    copied = kept = 0
    for part in ("sweeps", "configs", "jobs", "reports/definitions"):
        for source in (path for path in (SHIPPED / part).rglob("*") if path.is_file()):
            target = folder / source.relative_to(SHIPPED)
            if target.exists():
                kept += 1
                continue
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
            copied += 1
    print(
        f"Copied {copied} files into {folder.resolve()}" + (f" and left {kept} existing ones alone." if kept else ".")
    )
    print("Next, from that folder: glare run quickstart")


def plan(
    sweep: SweepArgument, overrides: Overrides = None, store: StoreOption = DEFAULT_STORE, json: JsonOption = False
) -> None:
    """List the trials, which will run, and why."""
    from glare_ray.store.store import Store
    from glare_ray.sweep.forecast import costs, reasons
    from glare_ray.sweep.plan import make_plan
    from glare_ray.sweep.preflight import check_trials

    planned = make_plan(sweep, overrides, Store(store))
    statuses = {trial.name: planned.store.status(trial.name) for trial in planned.trials}
    left = [trial for trial in planned.trials if statuses[trial.name].state != "done"]
    check_trials(left)
    why, cost = reasons(planned, statuses), costs(planned, left)
    rows: list[dict[str, Any]] = [
        {
            "trial": trial.name,
            "task": trial.reference.name,
            "stage": trial.stage,
            "state": statuses[trial.name].state,
            "why": why[trial.name],
            "resources": _describe(trial.resources, trial.task.distributed),
            "params": trial.shown,
            "estimate": vars(cost[trial.name]) if trial.name in cost else None,
        }
        for trial in planned.trials
    ]
    if json:
        return print_json(rows)
    columns = ("trial", "state", "resources", "why")
    print_table(columns, ([row[column] for column in columns] for row in rows))
    counts = Counter(row["state"] for row in rows)
    print(f"\n{len(rows)} trials: {', '.join(f'{count} {state}' for state, count in counts.items())}.")
    if cost:
        cpu, gpu, size = (sum(column) for column in zip(*(vars(one).values() for one in cost.values()), strict=True))
        print(
            f"Going by measured trials, {len(cost)} of the {len(left)} left take about "
            f"{cpu:.2g} CPU-hours, {gpu:.2g} GPU-hours and {size / 2**20:,.1f} MiB."
        )


def _describe(resources: "Resources", distributed: bool) -> str:
    cpus = f"{resources.cpus} CPU" if resources.cpus else "CPU"
    each = f"{resources.gpus:g} GPU" + " or CPU" * resources.cpu_fallback if resources.gpus else cpus
    return f"{resources.workers} x {each}, DeepSpeed" if distributed and resources.deepspeed else each


def run(
    sweep: SweepArgument,
    overrides: Overrides = None,
    store: StoreOption = DEFAULT_STORE,
    only: OnlyOption = None,
    redo: RedoOption = False,
    cpus: Annotated[int | None, typer.Option(min=1, help="Use only this many CPUs.")] = None,
    gpus: Annotated[int | None, typer.Option(min=0, help="Use only this many GPUs.")] = None,
    report: Annotated[bool, typer.Option(help="Write the report at the end.")] = True,
) -> None:
    """Run what is not done, then write the report."""
    from glare_ray.store.store import Store
    from glare_ray.sweep.local import private_ray
    from glare_ray.sweep.overrides import conditions
    from glare_ray.sweep.plan import make_plan
    from glare_ray.sweep.preflight import select
    from glare_ray.sweep.run import run_plan

    planned = make_plan(sweep, overrides, Store(store))
    trials = select(planned, conditions(only), redo)
    print(f"Launch {planned.launch.name}: {len(trials)} of {len(planned.trials)} trials to run.", flush=True)
    summary = run_plan(planned, trials, cluster=private_ray(cpus, gpus))
    print(summary.describe(planned))
    if report and not summary.left:
        from glare_ray.report.build import build_report

        print(f"Report: {build_report(planned.store, planned.launch)}")
    raise typer.Exit(summary.exit_code)
