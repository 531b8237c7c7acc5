import json
import os
import shutil
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", WANDB_ERROR_REPORTING="false", TOKENIZERS_PARALLELISM="false")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def glare_data():
    if not os.environ.get("GLARE_DATA"):
        pytest.skip("needs third-party data: set GLARE_DATA to its folder")
    return Path(os.environ["GLARE_DATA"])


@dataclass
class Outcome:
    exit_code: int
    stdout: str
    stderr: str

    @property
    def output(self):
        return self.stdout + self.stderr

    def json(self):
        return json.loads(self.stdout)


@pytest.fixture
def glare(capsys):
    """Runs the command line in this process: `glare("plan", spec, "--json").json()`."""
    from glare_ray.cli import main

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return Outcome(stopped.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture(scope="module")
def shared_ray():
    """One private Ray for a module's sweeps, which would otherwise start one each."""
    from glare_ray.sweep.local import private_ray

    with private_ray(cpus=2):
        yield


@pytest.fixture
def chromium_page():
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs chromium on PATH")
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]
        flags += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        browser = playwright.chromium.launch(executable_path=chromium, args=flags)
        yield browser.new_page()
        browser.close()


@pytest.fixture
def lab(tmp_path, glare, monkeypatch):
    from tests.sweep.folder import Lab

    monkeypatch.chdir(tmp_path)
    with closing(Lab(tmp_path, glare)) as opened:
        yield opened
