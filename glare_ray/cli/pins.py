"""`glare pin`, `verify` and `diff`."""

import shlex
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from glare_ray.cli.options import DEFAULT_STORE, JsonOption, Overrides, StoreOption, SweepArgument
from glare_ray.cli.printing import print_json, print_table
from glare_ray.errors import UserError

if TYPE_CHECKING:
    from glare_ray.pins.compare import Change
    from glare_ray.pins.verify import Verdict


def pin(
    sweep: SweepArgument,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The pin to write.")],
    overrides: Overrides = None,
    store: StoreOption = DEFAULT_STORE,
    measure: Annotated[
        bool, typer.Option("--measure", help="Run twice more, with other threads and batches, to set the tolerances.")
    ] = False,
    texts: Annotated[bool, typer.Option("--texts", help="Also pin the tables that hold users' texts.")] = False,
) -> None:
    """Freeze a finished sweep with its results."""
    from glare_ray.pins.compare import figures
    from glare_ray.pins.freeze import freeze
    from glare_ray.store.store import Store
    from glare_ray.sweep.plan import find_launch

    opened = Store(store)
    results = freeze(opened, find_launch(sweep, overrides, opened), output, texts=texts, measure=measure).results
    print(f"Pinned {len(figures(results)):,} figures of {len(results.trials):,} trials in {output}")


def verify(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A pin, or the name of a shipped one.")],
    store: StoreOption = DEFAULT_STORE,
    inputs: Annotated[
        list[str] | None, typer.Option("--input", metavar="NAME=PATH", help="Where an input is now.")
    ] = None,
    stage: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only this stage, on the store's earlier stages.")
    ] = None,
    sample: Annotated[float | None, typer.Option(metavar="N", help="Only N trials, or a share below 1.")] = None,
    seed: Annotated[int, typer.Option(help="Draws another sample.")] = 0,
    cpus: Annotated[int | None, typer.Option(min=1, help="Use only this many CPUs.")] = None,
    shrink: Annotated[int, typer.Option(min=1, metavar="N", help="Divide batch sizes by N.")] = 1,
    cluster: Annotated[str | None, typer.Option(metavar="FILE", help="Submit the check to this cluster.")] = None,
    recomputed: Annotated[Path | None, typer.Option(hidden=True, help="Ends the job that --cluster submits.")] = None,
    json: JsonOption = False,
) -> None:
    """Recompute a pin and compare each figure."""
    from glare_ray.pins import verify as checking
    from glare_ray.store.store import Store
    from glare_ray.sweep.local import private_ray

    moved = {}
    for text in inputs or ():
        name, _, path = text.partition("=")
        if not path:
            raise UserError(f"--input takes NAME=PATH, not '{text}'.")
        moved[name] = Path(path).expanduser()
    pinned, sweep, pin_file = checking.open_pin(file, moved)
    if changed := checking.changed_inputs(sweep):
        verdict = checking.Verdict(problems=changed)
    elif recomputed:
        verdict = checking.judge(pinned, sweep, Store(recomputed))
    else:
        check = checking.prepare(sweep, Store(store), checking.Scope(stage or (), sample, seed), shrink)
        if cluster:
            job, root = check.submit(cluster, pin_file, moved), check.plan.store.root
            if json:
                return print_json({"job": job.id, "log": job.log, "store": root})
            return print(
                f"Submitted the check as job {job.id}. Its log will end with the verdict: {job.log}\n"
                f"Follow it with: glare status --store {shlex.quote(str(root))}"
            )
        verdict = checking.verify(pinned, sweep, check, private_ray(cpus))
    if json:
        print_json({"ok": verdict.ok, **asdict(verdict)})
    else:
        _print_verdict(verdict)
    raise typer.Exit(0 if verdict.ok else 1)


def _print_changes(heading: str, changes: "list[Change]", sides: tuple[str, str]) -> None:
    if changes:
        print_table((heading, *sides), ((change.what, change.before, change.after) for change in changes))
        print()


def _print_verdict(verdict: "Verdict") -> None:
    wrong = sum(not figure.ok for figure in verdict.figures)
    if verdict.figures:
        rows = [
            ("ok" if one.ok else "DIFFERS", one.expected, one.found, f"{one.tolerance:.2g}", one.measure, one.row)
            for one in sorted(verdict.figures, key=lambda one: not one.ok)
        ]
        print_table(("", "expected", "found", "tolerance", "figure", "of"), rows)
        print()
        _print_changes("environment", verdict.differences, ("pinned", "here"))
    for line in [*(f"Not checked: {one}" for one in verdict.unchecked), *verdict.problems]:
        print(line)
    if verdict.kept:
        print(f"The recomputed trials and their logs are kept in {verdict.kept}")
    if verdict.ok:
        print(f"Verified{' in part' * bool(verdict.unchecked)}: {len(verdict.figures):,} figures are within tolerance.")
    else:
        print("Not verified" + (f": {wrong:,} of {len(verdict.figures):,} figures differ." if wrong else "."))


def diff(
    first: Annotated[str, typer.Argument(metavar="A", help="A launch, sweep or pin.")],
    second: Annotated[str, typer.Argument(metavar="B", help="Another; overrides apply to it.")],
    overrides: Overrides = None,
    store: StoreOption = DEFAULT_STORE,
    json: JsonOption = False,
) -> None:
    """Compare two launches or pins, in parameters and results."""
    from glare_ray.pins import diff as differing
    from glare_ray.store.store import Store

    opened = Store(store)
    found = differing.diff(differing.record_of(first, opened), differing.record_of(second, opened, overrides or ()))
    if json:
        return print_json(asdict(found))
    _print_changes("parameter", found.parameters, ("A", "B"))
    _print_changes("environment", found.environment, ("A", "B"))
    if moved := [one for one in found.figures if not one.ok]:
        changes = [None if one.found is None or one.expected is None else one.found - one.expected for one in moved]
        rows = ((o.expected, o.found, change, o.measure, o.row) for o, change in zip(moved, changes, strict=True))
        print_table(("A", "B", "B - A", "figure", "of"), rows)
        print()
    for side, places in (("A", found.only_first), ("B", found.only_second)):
        if names := list(dict.fromkeys(row for _, row in places)):
            print(f"Only in {side}: {len(places):,} figures, of {' | '.join(names[:5])}{' | ...' * (len(names) > 5)}")
    print(f"{len(moved):,} of {len(found.figures):,} shared figures differ by more than A's tolerance.")
