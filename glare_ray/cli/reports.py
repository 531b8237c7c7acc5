"""`glare report` and `publish`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from glare_ray.cli.options import DEFAULT_STORE, Overrides, StoreOption, SweepArgument
from glare_ray.errors import UserError


def _build(sweep: str, overrides: list[str] | None, store: Path, folder: Path | None = None) -> Path:
    from glare_ray.report.build import build_report
    from glare_ray.store.store import Store
    from glare_ray.sweep.plan import find_launch

    opened = Store(store)
    if not opened.exists:
        raise UserError(f"There is no store at {store}. Run the sweep first, or name its store with --store.")
    return build_report(opened, find_launch(sweep, overrides, opened), folder)


def report(
    sweep: SweepArgument,
    overrides: Overrides = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="DIR", help="Left out: STORE/reports/SWEEP.")
    ] = None,
    store: StoreOption = DEFAULT_STORE,
) -> None:
    """Write the page, its tables and figures, and the offline W&B runs."""
    from glare_ray.report.manifest import read_manifest

    page = _build(sweep, overrides, store, output)
    manifest = read_manifest(page.parent)
    print(f"{manifest['warning']} Report: {page}".strip())
    raise typer.Exit(2 if manifest["problems"] else 0)


def publish(
    source: Annotated[str, typer.Argument(metavar="SWEEP|DIR", help="A sweep, or a report's folder.")],
    overrides: Overrides = None,
    store: StoreOption = DEFAULT_STORE,
    project: Annotated[str | None, typer.Option(help="Left out: WANDB_PROJECT, or glare-ray.")] = None,
    entity: Annotated[str | None, typer.Option(help="Left out: WANDB_ENTITY, or your default team.")] = None,
    texts: Annotated[bool, typer.Option("--texts", help="Also send the tables that hold users' texts.")] = False,
) -> None:
    """Upload the runs and tables, and create or update the W&B Report."""
    from glare_ray.report import manifest, runs
    from glare_ray.report import publish as publishing

    folder = Path(source).expanduser()
    if not (folder / manifest.FILE).is_file():
        folder = _build(source, overrides, store).parent
    elif overrides:
        raise UserError("Overrides need a sweep, not a report's folder.")
    try:
        done = publishing.publish(folder, project=project or runs.default_project(), entity=entity, texts=texts)
    except publishing.PublishError as error:
        print(f"error: {error}\nNothing is lost: publishing again sends what is missing.", file=sys.stderr)
        raise typer.Exit(1) from None
    if done.withheld:
        print(f"Left out, because they hold users' texts (--texts sends them): {'; '.join(done.withheld)}")
    print(f"Uploaded {done.uploaded:,} new trial run(s). {'Updated' if done.updated else 'Created'} {done.url}")
