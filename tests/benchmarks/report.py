"""python -m tests.benchmarks.report: a first report over 1,008 trials and 10 million rows, against 30 s and 2 GiB.

The rows are random, in the tables of the `attribute` task, and the definitions are the shipped ones.
"""

import argparse
import itertools
import json
import sys
import tempfile
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from glare_ray.report.manifest import read_manifest
from glare_ray.report.runs import run_folders
from glare_ray.store.launches import Launch, load_launch, save_launch
from glare_ray.store.store import Store
from tests.benchmarks.timing import measured
from tests.report.stores import commit

TEXTS, WORDS = 770, 16
FRACTIONS = [0.1, 0.2, 0.3, 0.5, 0.7, 0.9]


def tables(random):
    starts = np.tile(np.arange(WORDS) * 6, TEXTS)
    words = pa.array([f"w{number:04d}" for number in range(10_000)]).take(random.integers(10_000, size=len(starts)))
    values = random.normal(size=len(starts))
    token = {"start": starts, "end": starts + 5, "attribution": values}

    def per_text(items):
        return pa.ListArray.from_arrays(np.arange(TEXTS + 1) * WORDS, items)

    attributions = {
        "text_id": np.arange(TEXTS),
        "segment": np.zeros(TEXTS, int),
        "text": pc.binary_join(per_text(words), " "),
        "length": np.arange(TEXTS) % 60 + 4,
        "evaluations": random.integers(50, 300, TEXTS),
        "hit_budget": random.random(TEXTS) < 0.01,
        **{name: random.random(TEXTS) for name in ("score", "baseline_score", "approximation_error")},
        "tokens": per_text(pa.record_batch(token).to_struct_array()),
        "words": per_text(pa.record_batch(token | {"word": words, "shown": values}).to_struct_array()),
    }
    size = TEXTS * 2 * len(FRACTIONS)
    faithfulness = {
        "text_id": np.repeat(np.arange(TEXTS), 2 * len(FRACTIONS)),
        "segment": np.zeros(size, int),
        "ranking": pa.array(["attribution", "random"]).take(np.arange(size) // len(FRACTIONS) % 2),
        "fraction": np.tile(FRACTIONS, 2 * TEXTS),
        **{name: random.random(size) for name in ("comprehensiveness", "sufficiency")},
    }
    return {"attributions": pa.table(attributions), "faithfulness": pa.table(faithfulness)}


def prepare(store, name, step_counts):
    if launch := load_launch(store, name):
        return launch
    grid = {
        "texts": ["posts", "reviews", "stories", "snippets"],
        "method": ["ig", "sequential", "gradient-shap"],
        "baseline": ["zero", "mask", "padding", "mean"],
        "steps": [50 * (index + 1) for index in range(step_counts)],
    }
    random = np.random.default_rng(0)
    trials = [
        commit(store, "main", "attribute", {"model": "random", **dict(zip(grid, values, strict=True))}, tables(random))
        for values in itertools.product(*grid.values())
    ]
    launch = Launch(name=name, sweep=name, spec={"name": name, "report": ["words"]}, trials=trials)
    save_launch(store, launch)
    return launch


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    quick = parser.parse_args().quick
    store = Store(Path("results/bench/report"))
    launch = prepare(store, "quick" if quick else "full", 2 if quick else 21)
    rows = sum(sum(store.record(trial.trial)["rows"].values()) for trial in launch.trials)
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "glare_ray", "report", launch.name, "--store", store.root, "-o", folder]
        seconds, gib = measured(command)
        again, _ = measured(command)
        made, runs = len(read_manifest(Path(folder))["tables"]), len(run_folders(Path(folder)))
    assert runs == len(launch.trials) + 1
    print(f"{len(launch.trials):,} trials, {rows:,} rows: {made} tables and figures, {runs:,} offline W&B runs")
    print(f"first build {seconds:.1f} s and {gib:.2f} GiB; unchanged {again:.2f} s")
    figures = {"seconds": round(seconds, 1), "gib": round(gib, 2), "unchanged_seconds": round(again, 2)}
    print(json.dumps({"name": "report", "peer": "the 30 s target", "ratio": round(30 / seconds, 2), **figures}))


if __name__ == "__main__":
    main()
