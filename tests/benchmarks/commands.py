"""make bench ONLY=commands

The commands that must feel quick, against their targets, and then at ten times the size. `ratio` is the least room.
"""

import shutil
import statistics
import tempfile
from pathlib import Path
from subprocess import DEVNULL

import yaml

from tests.benchmarks.timing import GLARE, conclude, measured

TARGETS = {"help": 0.5, "rerun 200": 2, "plan 10,000": 5, "run 200": 100}


def main():
    found = {}
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copy(Path(__file__).parents[1] / "sweep/lab.py", scratch)
        for size in (1, 200, 10_000, 100_000):
            grid = {"base": list(range(min(size, 200))), "seed": list(range(max(1, size // 200)))}
            Path(scratch, f"{size}.yaml").write_text(yaml.safe_dump({"task": "lab:Power", "grid": grid}))
        for name, repeats, *words in [
            ("help", 5, "--help"),
            ("run 1", 1, "run", "1.yaml"),
            ("run 200", 1, "run", "200.yaml"),
            ("rerun 200", 3, "run", "200.yaml"),
            ("status 200", 3, "status"),
            ("query 200", 3, "query", "SELECT base, avg(value) FROM powers GROUP BY 1"),
            ("pin 200", 1, "pin", "200.yaml", "-o", "pin.yaml"),
            ("diff 200", 1, "diff", "pin.yaml", "200.yaml"),
            ("gc 200", 1, "gc"),
            ("plan 10,000", 3, "plan", "10000.yaml"),
            ("plan 100,000", 1, "plan", "100000.yaml"),
        ]:
            seconds, gib = zip(
                *(measured([GLARE, *words], cwd=scratch, stderr=DEVNULL) for _ in range(repeats)), strict=True
            )
            found[name] = round(statistics.median(seconds), 2)
            print(f"{name:14}{found[name]:7.2f} s {max(gib):6.2f} GiB", flush=True)
    conclude("commands", "the targets", min(target / found[name] for name, target in TARGETS.items()), seconds=found)


if __name__ == "__main__":
    main()
