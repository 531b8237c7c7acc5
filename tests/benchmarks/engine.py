"""make bench ONLY=engine

`glare run` against Ray Tune scripts, on 24 short trials that share DistilBERT. Each is timed as a whole process, and
all call the same task. The scripts too start Ray without its dashboard, which only helps them.
"""

import os
import sys
import tempfile
from pathlib import Path

import yaml

from tests.benchmarks.timing import GLARE, conclude, measured

PARAMS = {"model": "distilbert-sst2", "texts": "sample-sentences", "limit": 2, "fractions": [0.5]}
GRID = {"baseline": ["zero", "mask", "padding", "mean"], "steps": [4, 6, 8, 10, 12, 14]}


def trial(config, inputs, folder):
    import pyarrow.parquet as pq

    from glare_ray.sweep.task import Context
    from glare_ray.tasks.attribute import Attribute

    task = Attribute()
    params = task.params(**PARAMS | inputs | config)
    for name, table in task.shard(params, task.rows(params), Context(files=folder, scratch=folder)).items():
        pq.write_table(table, folder / f"{name}-{config['baseline']}-{config['steps']}.parquet")


def script(folder, reuse):
    """With `reuse`, the task's own cache keeps the model loaded."""
    os.environ.update(RAY_USAGE_STATS_ENABLED="0", RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0")
    import ray
    from ray import tune

    from glare_ray.sweep.catalog import Catalog
    from glare_ray.sweep.local import LOOPBACK, without_api_server

    catalog = Catalog(Path.cwd())
    inputs = {"model": catalog.model(PARAMS["model"]), "texts": catalog.data(PARAMS["texts"])}
    with without_api_server():
        ray.init(address="local", include_dashboard=False, _node_ip_address=LOOPBACK)
    results = tune.Tuner(
        lambda config: trial(config, inputs, folder),
        param_space={key: tune.grid_search(values) for key, values in GRID.items()},
        tune_config=tune.TuneConfig(reuse_actors=True) if reuse else None,
        run_config=tune.RunConfig(storage_path=str(folder)),
    ).fit()
    assert not results.errors


def main():
    with tempfile.TemporaryDirectory() as scratch:
        spec = Path(scratch) / "engine.yaml"
        spec.write_text(yaml.safe_dump({"task": "attribute", "params": PARAMS, "grid": GRID}))
        measured([GLARE, "run", spec, "steps=4", "baseline=zero", "--no-report", "--store", f"{scratch}/warm"])
        seconds = {"ours": measured([GLARE, "run", spec, "--no-report", "--store", f"{scratch}/ours"])[0]}
        for way in ("reuse", "default"):
            seconds[way] = measured([sys.executable, "-m", __spec__.name, way, scratch])[0]
    figures = {f"{name}_seconds": round(took, 1) for name, took in seconds.items()}
    reuse_ratio = round(seconds["reuse"] / seconds["ours"], 2)
    conclude(
        "engine", "Ray Tune, default settings", seconds["default"] / seconds["ours"], reuse_ratio=reuse_ratio, **figures
    )


if __name__ == "__main__":
    if sys.argv[1:]:
        script(Path(sys.argv[2]), reuse=sys.argv[1] == "reuse")
    else:
        main()
