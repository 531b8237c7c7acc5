"""Small stores for the report's tests, committed without Ray."""

import pyarrow as pa

from glare_ray.store.fingerprint import fingerprint
from glare_ray.store.launches import Launch, LaunchTrial, save_launch
from glare_ray.store.staging import Staging
from glare_ray.store.store import Store

SECRET = "zanzibar"
HOSTILE = f'=1+1 <script>document.title="{SECRET}"</script> | $x^$ \\input{{a}} 100% [l](u)'

ACCURACY = """/*
title: Accuracy by kind
caption: Share of right answers.
needs: [marks]
texts: false
keys: [kind, model]
across: model
figure: {kind: bar, x: kind, y: accuracy, series: model}
paper:
  source: Table 5
  values: [{kind: easy, model: small, accuracy: 67}, {kind: easy, model: theirs, accuracy: 99.5}]
*/
SELECT kind, model, share(hit) AS accuracy FROM marks JOIN trials USING (trial) GROUP BY ALL ORDER BY ALL;

-- examples: Wrong answers
SELECT kind, model, item_id AS rank, coloured(story, words, 'shown') AS story,
    code('SELECT a FROM t') AS written, code('SELECT b FROM t') AS expected, picture(trial, 'dot.png') AS picture
FROM marks JOIN trials USING (trial) WHERE NOT hit;
"""
WORDS = """/*
title: Stories
needs: [marks]
texts: true
keys: story
figure: {kind: bar, x: story, y: score}
*/
SELECT story, average(score) AS score FROM marks GROUP BY ALL ORDER BY ALL
"""


def commit(store, stage, task, params, tables):
    name = f"{task}-{fingerprint([task, params])[:12]}"
    staging = Staging(store.create(), name)
    staging.begin()
    staging.save_shard(0, tables)
    if task == "mark":
        from PIL import Image

        Image.new("RGB", (8, 6), "red").save(staging.files / "dot.png")
    staging.commit(dict.fromkeys(tables, ()), 1, {"seconds": 1.5})
    return LaunchTrial(trial=name, stage=stage, task=task, params=params, tables=list(tables))


def marks(every):
    """40 items, of which each `every`-th is wrong."""
    return pa.table(
        {
            "item_id": range(40),
            "kind": ["easy"] * 20 + ["hard"] * 20,
            "hit": [item % every > 0 for item in range(40)],
            "score": [item / 40 for item in range(40)],
            "story": [HOSTILE if item % 2 else f"a trip to {SECRET}" for item in range(40)],
            "words": [[{"start": 0, "end": 1, "shown": 0.5}, {"start": 5, "end": 13, "shown": -1.0}]] * 40,
        }
    )


def study(folder, *, definitions=True, failed=False):
    """A lab's folder, with a store and a launch of two models."""
    store = Store(folder / "results")
    curve = pa.table({"step": [1, 2, 3], "loss": [3.0, 2.0, 1.5]})
    trials = [
        commit(store, "test", "mark", {"model": model, "seed": 1}, {"marks": marks(every), "descent": curve})
        for model, every in [("small", 2), ("large", 5)]
    ]
    if failed:
        trials.append(LaunchTrial(trial="mark-broken", stage="test", task="mark", params={"model": "huge", "seed": 1}))
        store.fail("mark-broken", f"ValueError: cannot read '{SECRET}'")
    if definitions:
        define(folder, "10-accuracy", ACCURACY)
        define(folder, "20-words", WORDS)
    spec = {"name": "study", "description": "Two models."}
    launch = Launch(name=f"study-{len(trials)}", sweep="study", spec=spec, trials=trials, folder=str(folder / "sweeps"))
    save_launch(store, launch)
    return store, launch


def define(folder, name, source):
    path = folder / "reports" / "definitions" / "lab" / f"{name}.sql"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(source, encoding="utf-8")
    return path
