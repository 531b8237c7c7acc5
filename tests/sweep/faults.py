"""python -m tests.sweep.faults [KILLS] [SEED]

Both kinds of sweep on tiny models, with SIGKILLs at random moments, against an undisturbed run.
"""

import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

import psutil
import pytest
import yaml

from glare_ray.store.store import Store
from glare_ray.store.views import connect
from tests.attribution import tiny
from tests.nl2sql.tiny import tiny_model

_RESULTS = {
    "attributions": "text_id, score, list_transform(tokens, lambda token: token.attribution)",
    "faithfulness": "text_id, ranking, fraction, comprehensiveness",
    "losses": "step, loss",
    "answers": "question_id, question, output, strict",
}


def write_sweep(folder, size):
    """`size` scales the work, so that there is something left to kill."""
    (folder / "texts.txt").write_text("".join(f"We did not give up {n} times.\n" for n in range(20 * size)))
    classifier, parser = tiny.folder(), tiny_model(folder / "parser")
    training = {"vocabulary": "sample-explanations", "pairs": 48 * size, "batch_size": 4, "validation_pairs": 4}
    stages = {
        "words": {"task": "attribute", "params": {"model": str(classifier), "texts": "texts.txt"}}
        | {"grid": {"baseline": ["zero", "mask"]}},
        "train": {"task": "finetune", "params": {"model": str(parser), "validation_questions": 0, **training}}
        | {"seeds": list(range(size))},
        "test": {"task": "evaluate"}
        | {"params": {"parser": {"from": "train"}, "explanations": "sample-explanations", "limit": 8}},
    }
    (folder / "faults.yaml").write_text(yaml.safe_dump({"stages": stages}, sort_keys=False))
    return folder / "faults.yaml"


def start(spec, store):
    command = [sys.executable, "-m", "glare_ray", "run", str(spec), "--store", str(store), "--no-report"]
    return psutil.Popen(command, stdout=subprocess.DEVNULL)


def victims(driver):
    """Only the driver's own descendants: its node's raylet and GCS, and the workers that hold a trial or a shard."""
    found = {"driver": [driver]}
    with suppress(psutil.Error):
        for process in driver.children(recursive=True):
            title = " ".join(process.cmdline()[:1])
            if title.endswith(("raylet", "gcs_server")):
                found.setdefault("node", []).append(process)
            elif title.startswith(("ray::GlareTrial.", "ray::MapBatches")):
                found.setdefault("worker", []).append(process)
    return found


def work_done(store, trials):
    """In trials, counting the finished part of those that run; and the tasks of those."""
    states = {name: Store(store).status(name) for name in trials}
    running = {name: one.record for name, one in states.items() if one.state == "running"}
    parts = sum((record.get("done") or 0) / (record.get("total") or 1) for record in running.values())
    return parts + sum(one.state == "done" for one in states.values()), {name.split("-")[0] for name in running}


def disturbed(spec, store, trials, kills, rng):
    """Kills at moments drawn evenly over the work, not the clock, which would favour start-up.

    Returns how many of each kind of process were killed, and how many kills fell in each task.
    """
    moments = sorted(rng.uniform(0, len(trials) - 1.2) for _ in range(kills))
    killed, during, driver = Counter(), Counter(), start(spec, store)
    while killed.total() < kills:
        while driver.poll() is None and not (
            store.exists() and work_done(store, trials)[0] >= moments[killed.total()] and "worker" in victims(driver)
        ):
            time.sleep(0.2)
        if driver.poll() == 0:
            return killed, during
        kind, found = ["worker", "driver", "worker", "node", "worker"][killed.total() % 5], victims(driver)
        if driver.poll() is None and kind in found:
            family = driver.children(recursive=True)
            with suppress(psutil.NoSuchProcess):
                tasks = work_done(store, trials)[1]
                rng.choice(found[kind]).kill()
                killed[kind] += 1
                during.update(tasks)
            if kind != "worker":
                with suppress(psutil.TimeoutExpired):
                    driver.wait(5)
                for process in (driver, *family):  # The rest of the node goes down with it.
                    with suppress(psutil.NoSuchProcess):
                        process.kill()
                driver.wait()
        if driver.poll() is not None:
            driver = start(spec, store)
    assert driver.wait() == 0 or start(spec, store).wait() == 0
    return killed, during


def results(store):
    rows = (
        row
        for view, columns in _RESULTS.items()
        for row in connect(store).execute(f"SELECT trial, {columns} FROM {view} ORDER BY ALL").fetchall()
    )
    return [part for row in rows for cell in row for part in (cell if isinstance(cell, list) else [cell])]


def check(folder, kills, seed, size):
    spec = write_sweep(folder, size)
    assert start(spec, folder / "calm").wait() == 0
    long_trials = [name for name in Store(folder / "calm").names() if not name.startswith("evaluate")]
    counts = disturbed(spec, folder / "rough", long_trials, kills, Random(seed))
    assert results(folder / "rough") == pytest.approx(results(folder / "calm"), abs=1e-5)
    return counts


if __name__ == "__main__":
    kills, seed = map(int, [*sys.argv[1:], *("30", "0")[len(sys.argv) - 1 :]])
    with tempfile.TemporaryDirectory() as scratch:
        killed, during = check(Path(scratch), kills, seed, size=kills // 6)
    assert killed.total() == kills, f"the sweep ended after {killed.total()} kills"
    print(json.dumps({"killed": killed, "during": during, "results": "equal to the undisturbed run's"}))
