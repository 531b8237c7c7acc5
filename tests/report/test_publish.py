"""The real W&B client against a stand-in on loopback. The service itself is never reached."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from glare_ray.report.runs import TABLE_ROWS
from tests.report.stores import SECRET
from tests.report.wandb_stand_in import serve


@pytest.fixture
def service():
    with serve() as stand_in:
        yield stand_in


@pytest.fixture
def folder(built, tmp_path):
    """Away from its store, as on a login node."""
    return shutil.copytree(built[2], tmp_path / "copy", ignore=shutil.ignore_patterns("wandb"))


def publish(service, folder, *options):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("WANDB_")}
    environment |= {"WANDB_BASE_URL": service.url, "WANDB_API_KEY": "0" * 40, "WANDB_CONFIG_DIR": str(folder.parent)}
    environment |= {"WANDB_ERROR_REPORTING": "false", "NETRC": str(folder.parent / "netrc")}
    command = [sys.executable, "-m", "glare_ray", "publish", folder, "--project", "p", *options]
    return subprocess.run(command, env=environment, cwd=folder.parent, capture_output=True, text=True, timeout=120)


def sent(service, text):
    return any(text.encode() in request for request in service.received)


def test_publishing_twice_leaves_one_report_and_sends_texts_only_when_asked(service, folder):
    first = publish(service, folder)
    assert first.returncode == 0, first.stderr
    assert "users' texts (--texts sends them): Stories" in first.stdout
    assert not service.unknown
    assert not any(sent(service, text) for text in (SECRET, "lab-20-words", str(folder.parent), sys.executable))
    assert [(run["groupName"], run["state"]) for run in service.runs.values()] == [("study", "finished")] * 3
    assert not any(run.get("host") for run in service.runs.values())

    small = next(run for run in service.runs.values() if '"small"' in run["config"])
    assert [row["curves/descent/loss"] for row in small["streams"]["wandb-history.jsonl"]] == [3, 2, 1.5]
    assert small["streams"]["wandb-summary.json"][-1]["marks/hit"] == 0.5
    (report,) = service.reports.values()
    assert all(text in report["spec"] for text in ("lab-10-accuracy-figure", "Incomplete: 1 of 3", "descent/loss"))

    report["displayName"], uploads = "Renamed by a reviewer", len(service.files)
    again = publish(service, folder)
    assert "Uploaded 0 new trial run(s). Updated" in again.stdout
    assert (len(service.runs), len(service.files)) == (3, uploads)

    manifest = json.loads((folder / "report.json").read_text())
    manifest["tables"][0] |= {"columns": ["i"], "rows": [[i] for i in range(TABLE_ROWS + 1)]}
    (folder / "report.json").write_text(json.dumps(manifest))
    assert publish(service, folder, "--texts").returncode == 0
    assert sent(service, SECRET)
    assert [one["displayName"] for one in service.reports.values()] == ["Renamed by a reviewer"]
    assert len(service.runs) == 3
    parts = [json.loads(body) for name, body in sorted(service.files.items()) if "media/table/lab-10-accuracy-" in name]
    assert [row for part in parts for row in part["data"]] == manifest["tables"][0]["rows"]


def test_a_refusal_is_one_message(service, folder):
    service.refusing = 403
    outcome = publish(service, folder)
    assert outcome.returncode == 1
    assert "Nothing is lost" in outcome.stderr
    assert "Traceback" not in outcome.stderr
