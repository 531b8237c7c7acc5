"""What each trial reserves on the nodes that exist."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from glare_ray.errors import UserError
from glare_ray.sweep.job import Need
from glare_ray.sweep.plan import Trial

_MOST_THREADS = 8
"""Beyond this, a second copy of a model does more than further threads."""


@dataclass(frozen=True)
class Node:
    cpus: int
    gpus: int = 0


def slots(need: Need, nodes: Sequence[Node]) -> int:
    """How many such workers fit at once. A fraction of a GPU cannot span two."""

    def by_gpus(node: Node) -> float:
        if not need.gpus:
            return math.inf
        return node.gpus // need.gpus if need.gpus >= 1 else node.gpus * int(1 / need.gpus + 1e-9)

    return sum(int(min(node.cpus // need.cpus, by_gpus(node))) for node in nodes)


def place(trials: Sequence[Trial], nodes: Sequence[Node]) -> dict[str, Need]:
    """Refuses a trial that could never start."""
    depths: dict[str, int] = {}
    side_by_side: dict[int, int] = {}
    for trial in trials:
        depth = depths[trial.name] = 1 + max((depths.get(other.name, 0) for other in trial.upstream), default=0)
        side_by_side[depth] = side_by_side.get(depth, 0) + (trial.resources.workers if trial.task.distributed else 1)
    needs = {}
    for trial in trials:
        need = needs[trial.name] = _need(trial, nodes, side_by_side[depths[trial.name]])
        if slots(need, nodes) < need.workers:
            have = "; ".join(f"{nodes.count(n)} node(s) with {n.cpus} CPU(s) and {n.gpus} GPU(s)" for n in set(nodes))
            raise UserError(
                f"The trial {trial.name} needs {need}, but there is {have}. "
                "Submit it to a cluster where it fits, or change the model's `resources`."
            )
    return needs


def _need(trial: Trial, nodes: Sequence[Node], side_by_side: int) -> Need:
    resources = trial.resources
    ranks = trial.task.distributed and resources.deepspeed is not None
    workers = resources.workers if ranks else 1
    with_gpus = [node for node in nodes if node.gpus]
    if resources.gpus and (with_gpus or not resources.cpu_fallback):
        beside = min((node.cpus * resources.gpus / node.gpus for node in with_gpus), default=1)
        return Need(resources.cpus or max(1, min(int(beside), _MOST_THREADS)), resources.gpus, workers, ranks)
    largest = max(node.cpus for node in nodes)
    share = max(1, min(sum(node.cpus for node in nodes) // side_by_side, largest, _MOST_THREADS))
    # CPUs that were named to go with a GPU are no reason to refuse a laptop.
    cpus = min(resources.cpus or share, largest) if resources.gpus else resources.cpus or share
    return Need(cpus, 0, workers, ranks)
