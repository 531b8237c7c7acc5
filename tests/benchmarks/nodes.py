"""make bench ONLY=nodes

The same sweep on one and on two one-core Slurm nodes, timed from `glare submit` to the end of the job, report included.
Its 20 trials each do a fixed amount of arithmetic.
"""

import shutil
import tempfile
from pathlib import Path

import yaml

from tests.benchmarks.timing import conclude, glare, timed
from tests.clusters.slurm import SITE, loopback_slurm
from tests.sweep.folder import wait_for

SWEEP = {"task": "lab:Power", "params": {"work": 200_000_000}, "grid": {"base": list(range(20))}}


def job(folder, nodes):
    (folder / "site.yaml").write_text(yaml.safe_dump(SITE | {"nodes": nodes, "time": "60"}))
    glare("submit", "sweep.yaml", "--cluster", "site.yaml", "--store", f"on-{nodes}", cwd=folder)
    [ended] = wait_for(lambda: list(folder.glob(f"on-{nodes}/launches/*/jobs/*/exit.json")), seconds=3600)
    assert ended.read_text().strip() == "0"


def main():
    with tempfile.TemporaryDirectory() as scratch, loopback_slurm():
        shutil.copy(Path(__file__).parents[1] / "sweep/lab.py", scratch)
        Path(scratch, "sweep.yaml").write_text(yaml.safe_dump(SWEEP))
        one, two = (timed(job, Path(scratch), nodes)[1] for nodes in (1, 2))
    conclude("nodes", "one node", one / two, one_node_seconds=round(one, 1), two_nodes_seconds=round(two, 1))


if __name__ == "__main__":
    main()
