"""Uploads a report folder to W&B, and creates or updates its W&B Report."""

import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from glare_ray.errors import UserError
from glare_ray.report import runs
from glare_ray.report.manifest import Manifest, read_manifest
from glare_ray.store.fingerprint import fingerprint


class PublishError(RuntimeError):
    """W&B did not take everything. Publishing again sends what is missing."""


@dataclass(frozen=True)
class Published:
    url: str
    updated: bool
    uploaded: int
    """Trial runs that W&B did not have yet."""
    withheld: list[str]
    """Titles of the tables that hold users' texts."""


def publish(folder: Path, *, project: str, entity: str | None = None, texts: bool = False) -> Published:
    manifest = read_manifest(folder)
    with tempfile.TemporaryDirectory(prefix="glare-publish-") as scratch:
        wandb = runs.client(Path(scratch), "online")
        from wandb.sdk.lib.service.service_connection import WandbApiFailedError

        try:
            api = wandb.Api()
            entity = entity or api.settings["entity"] or api.default_entity
            if not entity:
                raise UserError("Your W&B account has no default team. Name one with --entity.")
            uploaded = _upload(wandb, folder, manifest, texts, Path(scratch), {"entity": entity, "project": project})
            url, updated = _save_report(api, folder, manifest, texts, entity, project)
        except wandb.errors.UsageError as error:
            raise UserError(f"W&B: {error}") from None
        except (wandb.Error, WandbApiFailedError) as error:
            raise PublishError(f"W&B: {error}") from error
        finally:
            wandb.teardown()
    withheld = [table["title"] for table in manifest["tables"] if table["texts"] and not texts]
    return Published(url, updated, uploaded, withheld)


def _finished_runs(wandb: Any, sweep: str, entity: str, project: str) -> dict[str, list[str]]:
    """The tags of each of the sweep's runs on W&B."""
    api = wandb.Api()  # A new one, because each remembers its answers.
    if not any(one.name == project for one in api.projects(entity)):
        return {}
    found = api.runs(f"{entity}/{project}", {"group": sweep}, per_page=500)
    return {run.id: run.tags for run in found if run.state == "finished"}


def _upload(wandb: Any, folder: Path, manifest: Manifest, texts: bool, scratch: Path, where: dict[str, str]) -> int:
    """The runs are written afresh, so that nothing depends on where the folder was built or what it was synced to."""
    sweep = manifest["sweep"]
    there = _finished_runs(wandb, sweep, **where)
    content = f"content-{fingerprint([manifest['launch'], runs.shared_tables(manifest, texts)])[:12]}"
    if content not in there.get(runs.summary_id(manifest), []):
        runs.log_summary(wandb, folder, manifest, texts, resume="allow", tags=[content], **where)
    trials = [trial for trial in manifest["trials"] if trial["run"] and trial["run"] not in there]
    if not trials:
        return 0
    for trial in trials:
        runs.log_trial(wandb, sweep, trial, mode="offline", **where)
    command = [sys.executable, "-P", "-m", "wandb", "sync", "--yes", str(scratch / "wandb")]
    sync = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL, check=False)
    # `wandb sync` exits 0 whatever became of the runs, and W&B may take a moment to list them.
    for pause in (0, 2, 5, 10):
        time.sleep(pause)
        if not (left := {trial["run"] for trial in trials} - _finished_runs(wandb, sweep, **where).keys()):
            return len(trials)
    raise PublishError(f"W&B did not take {len(left)} of {len(trials)} runs. {sync.stderr[-1000:].strip()}")


def _save_report(
    api: Any, folder: Path, manifest: Manifest, texts: bool, entity: str, project: str
) -> tuple[str, bool]:
    import wandb_workspaces.reports.v2 as wr

    # W&B is asked, so that another copy of the folder finds the same report, and so does a renamed report.
    title, description = f"glare-ray: {manifest['sweep']}"[:128], f"Published by glare-ray from {manifest['sweep']}."
    found = api.reports(f"{entity}/{project}")
    earlier = next((one for one in found if one.description == description or one.display_name == title), None)
    if earlier:
        report = wr.Report.from_url(earlier.url)
    else:
        report = wr.Report(entity=entity, project=project, title=title, description=description)
    report.width = "fixed"
    report.blocks = _blocks(wr, folder, manifest, texts, {"entity": entity, "project": project})
    return report.save().url, earlier is not None


def _blocks(wr: Any, folder: Path, manifest: Manifest, texts: bool, where: dict[str, str]) -> list[Any]:
    def grid(name: str, ids: list[Any], panels: list[Any]) -> Any:
        runset = wr.Runset(name=name, filters=f"Metric('ID') in {ids!r}", **where)
        return wr.PanelGrid(runsets=[runset], panels=panels, hide_run_sets=True)

    def below(index: int) -> Any:
        return wr.Layout(x=0, y=12 * index, w=24, h=12)

    blocks = [wr.P(manifest["description"] or f"Launch {manifest['launch']}.")]
    if manifest["warning"]:
        blocks.append(wr.CalloutBlock(f"{manifest['warning']} The last table lists them."))
    blocks.append(wr.P("Columns ending in _low and _high bound a 95% interval; _n counts its rows."))
    curved = [trial for trial in manifest["trials"] if trial["curve"]]
    if curves := sorted({name for trial in curved for point in trial["curve"] for name in point} - {"step"}):
        plots = [wr.LinePlot(x="step", y=[name], layout=below(index)) for index, name in enumerate(curves)]
        blocks += [wr.H2("Curves"), grid("Trials", [trial["run"] for trial in curved], plots)]
    for table in runs.shared_tables(manifest, texts):
        panels = [wr.MediaBrowser(media_keys=[key], num_columns=1) for key in runs.figures(folder, table)]
        panels += [wr.WeavePanelSummaryTable(table_name=key) for key in runs.parts(table)]
        for index, panel in enumerate(panels):
            panel.layout = below(index)
        blocks += [wr.H2(table["title"]), wr.P(table["caption"]), grid("Summary", [runs.summary_id(manifest)], panels)]
    return blocks
