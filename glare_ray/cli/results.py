"""`glare status`, `query` and `gc`."""

from collections import Counter
from typing import TYPE_CHECKING, Annotated, Any

import typer

from glare_ray.cli.options import DEFAULT_STORE, JsonOption, OptionalSweep, Overrides, StoreOption
from glare_ray.cli.printing import print_json, print_table
from glare_ray.errors import UserError

if TYPE_CHECKING:
    from glare_ray.clusters.submission import Submission
    from glare_ray.store.launches import Launch
    from glare_ray.store.store import Store

_MOST_LISTED = 40


def status(
    sweep: OptionalSweep = None,
    overrides: Overrides = None,
    store: StoreOption = DEFAULT_STORE,
    json: JsonOption = False,
) -> None:
    """Show progress, and each failure with its cause and log."""
    from glare_ray.store.launches import latest_launches
    from glare_ray.store.store import Store
    from glare_ray.sweep.plan import find_launch

    opened = Store(store)
    launches = [find_launch(sweep, overrides, opened)] if sweep else list(latest_launches(opened).values())
    states = [_state(opened, launch) for launch in launches]
    if json:
        return print_json(states)
    if not states:
        print(f"Nothing has been launched in {opened.root}.")
    for state in states:
        counts = ", ".join(f"{count} {name}" for name, count in state["counts"].items())
        print(f"{state['sweep']} (launch {state['launch']}): {counts}")
        for job in state["jobs"]:
            print(f"  job {job['id']}: {job['state']}; log: {job['log']}")
        for trial in state["running"][:_MOST_LISTED]:
            share = f", {trial.get('done', 0):,.0f}/{trial['total']:,.0f}" if trial.get("total") else ""
            loss = f", loss {trial['loss']:.4g}" if "loss" in trial else ""
            print(f"  running {trial['trial']} on {trial.get('node', '?')}{share}{loss}")
        for trial in state["failed"]:
            print(
                f"  failed {trial['trial']}: {trial['cause']}" + (f"\n    log: {trial['log']}" if trial["log"] else "")
            )


def _state(store: "Store", launch: "Launch") -> dict[str, Any]:
    from glare_ray.clusters.submission import submissions

    statuses = {trial.trial: store.status(trial.trial) for trial in launch.trials}
    return {
        "sweep": launch.sweep,
        "launch": launch.name,
        "counts": Counter(status.state for status in statuses.values()),
        "jobs": [
            {"id": job.id, "state": _job_state(job), "log": job.log} for job in submissions(store, launch.name)[-3:]
        ],
        "running": [{"trial": name, **one.record} for name, one in statuses.items() if one.state == "running"],
        "failed": [
            {"trial": name, "cause": one.detail, "log": str(store.log(name)) if store.log(name).exists() else None}
            for name, one in statuses.items()
            if one.state == "failed"
        ],
    }


def _job_state(job: "Submission") -> str:
    from glare_ray.clusters.submit import queued_as

    try:
        state = queued_as(job)
    except UserError:
        return "unknown, as its scheduler cannot be reached from here"
    return state or ("cancelled or killed" if job.exit_code is None else f"ended with exit status {job.exit_code}")


def query(
    sql: Annotated[str, typer.Argument(metavar="SQL")],
    store: StoreOption = DEFAULT_STORE,
    sweep: Annotated[str | None, typer.Option(help="Only this sweep or launch.")] = None,
    earlier: Annotated[bool, typer.Option("--all", help="Add each sweep's earlier launches.")] = False,
    json: JsonOption = False,
) -> None:
    """Run DuckDB SQL over the store: `trials`, and one view for each result table."""
    import duckdb

    from glare_ray.store.store import Store
    from glare_ray.store.views import connect

    if not Store(store).exists:
        raise UserError(f"There is no store at {store}. Run a sweep first, or name one with --store.")
    connection = connect(store, sweep, earlier=earlier)
    try:
        result = connection.execute(sql)
        rows = result.fetchall() if result else []
    except duckdb.Error as error:
        views = ", ".join(name for (name,) in connection.execute("SHOW TABLES").fetchall())
        raise UserError(f"{error}" + f"\nViews: {views}." * isinstance(error, duckdb.CatalogException)) from None
    columns: list[str] = []
    for name, *_ in (result and result.description) or ():
        while name in columns:
            name += "_"
        columns.append(name)
    if json:
        return print_json([dict(zip(columns, row, strict=True)) for row in rows])
    print_table(columns, rows)


def gc(
    store: StoreOption = DEFAULT_STORE,
    earlier: Annotated[bool, typer.Option("--earlier", help="Also all but each sweep's latest launch.")] = False,
    delete: Annotated[bool, typer.Option("--delete", help="Remove what is listed.")] = False,
    json: JsonOption = False,
) -> None:
    """List what no launch or pin uses, and remove it only when told to."""
    from glare_ray.store.garbage import remove, size_of, unused
    from glare_ray.store.store import Store

    sizes = {path: size_of(path) for path in unused(Store(store), earlier=earlier)}
    for path in sizes if delete else ():
        remove(path)
    if json:
        return print_json([{"path": path, "bytes": size, "removed": delete} for path, size in sizes.items()])
    if not sizes:
        return print("Everything is in use." + " --earlier also lists superseded launches." * (not earlier))
    print_table(("bytes", "path"), ((size, path) for path, size in sizes.items()))
    total = f"{sum(sizes.values()) / 2**20:,.1f} MiB"
    print(f"Removed {total}." if delete else f"Nothing was removed. Add --delete to free {total}.")
