"""A lab's folder, with its own tasks, in which a test runs commands."""

import json
import shutil
import subprocess
import sys
import time
from pathlib import Path

import yaml

from tests.sweep.lab import events


class Lab:
    def __init__(self, folder, glare):
        self.folder, self.glare, self.store = folder, glare, folder / "results"
        self.started = []
        shutil.copy(Path(__file__).with_name("lab.py"), folder)
        (folder / "texts.csv").write_text("text\na\nbb\nccc\ndddd\neeeee\nffffff\n")

    def write(self, name="sweep", **spec):
        path = self.folder / f"{name}.yaml"
        path.write_text(yaml.safe_dump({"name": name, **spec}, sort_keys=False))
        return path

    def run(self, *arguments, expect=0):
        outcome = self.glare("run", *arguments, "--no-report")
        assert outcome.exit_code == expect, outcome.output
        return outcome

    def start(self, *arguments):
        command = [sys.executable, "-m", "glare_ray", "run", "--no-report", *map(str, arguments)]
        piped = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        self.started.append(subprocess.Popen(command, cwd=self.folder, **piped))
        return self.started[-1]

    def finish(self, process, expect=0):
        output = process.communicate(timeout=600)[0]
        assert process.returncode == expect, output
        return output

    def wait_for_progress(self, process=None):
        """The running trials that have done something, as soon as there are any."""

        def progressing():
            assert process is None or process.poll() is None, process.stdout.read()
            return [trial for state in self.json("status") for trial in state["running"] if trial.get("done")]

        return wait_for(progressing)

    def close(self):
        for process in self.started:
            process.terminate()
            process.wait()
        sys.modules.pop("lab", None)

    def json(self, *arguments):
        outcome = self.glare(*arguments, "--json")
        assert outcome.exit_code == 0, outcome.output
        return json.loads(outcome.stdout)

    def column(self, sql, *options):
        return [next(iter(row.values())) for row in self.json("query", sql, *options)]

    def states(self, *arguments):
        return [row["state"] for row in self.json("plan", *arguments)]

    @property
    def events(self):
        return events(self.folder)


def wait_for(condition, seconds=240):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.2)
    return found
