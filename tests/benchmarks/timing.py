"""What the benchmarks share: clocks, the command line, and the last line that each prints."""

import json
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

STORE = Path("results")
GLARE = Path(sys.executable).with_name("glare")


def timed(function, *arguments):
    """The result, and the seconds that it took."""
    start = time.perf_counter()
    return function(*arguments), time.perf_counter() - start


def glare(*words, **options):
    return subprocess.run([GLARE, *map(str, words)], check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def trial_files(sweep, stage):
    """The `files` folder of a stage's only trial. Runs it, if the store does not have it."""
    [trial] = [row for row in json.loads(glare("plan", sweep, "--json")) if row["stage"] == stage]
    if trial["state"] != "done":
        glare("run", sweep, "--only", f"stage={stage}", "--no-report")
    return STORE / "trials" / trial["trial"] / "files"


def measured(command, expect=0, **options):
    """Seconds, and the peak memory in GiB of the command with all its children."""
    started, peak = time.perf_counter(), 0
    with psutil.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, **options) as process:
        while True:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(one.memory_info().rss for one in [process, *process.children(recursive=True)]))
            with suppress(psutil.TimeoutExpired):
                assert process.wait(0.1) == expect, command
                return time.perf_counter() - started, peak / 2**30


def conclude(name, peer, ratio, **figures):
    print(json.dumps({"name": name, "peer": peer, "ratio": round(ratio, 2), **figures}))
