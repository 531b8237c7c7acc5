"""Straight paths from a baseline to a text, and the batches in which many of them are sampled together."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor

from glare_ray.attribution.classifier import Classifier

T = TypeVar("T")
Integrator = Generator[np.ndarray, tuple[np.ndarray, np.ndarray], T]
"""Yields the alphas it wants next, is sent F and the slopes there (as `sample` gives them), and returns its result."""
_ACTIVE = 64  # paths in progress at once


@dataclass(frozen=True)
class Path:
    """x0 + alpha (x - x0), where x0 is x with `baseline` at the `moving` positions."""

    ids: Sequence[int]
    moving: Sequence[int]
    baseline: Tensor
    target: int


def ends(classifier: Classifier, paths: Sequence[Path]) -> tuple[Tensor, Tensor, tuple[Tensor, Tensor, Tensor]]:
    """x0, x, and the other arguments of `Classifier.output`."""
    ids, mask = classifier.pad([path.ids for path in paths])
    x = classifier.embed(ids)
    x0 = x.clone()
    for row, path in enumerate(paths):
        x0[row, list(path.moving)] = path.baseline
    return x0, x, (ids, mask, torch.tensor([path.target for path in paths], device=x.device))


def sample(
    classifier: Classifier, points: Sequence[tuple[Path, float]], *, gradients: bool = True
) -> tuple[np.ndarray, list[np.ndarray]]:
    """F at each (path, alpha), and its slopes: for each moving token, the gradient times (x - x0)."""
    values, slopes = np.empty(len(points)), [np.empty(0)] * len(points)
    for batch in classifier.batches([len(path.ids) for path, _ in points]):
        x0, x, arguments = ends(classifier, [points[i][0] for i in batch])
        alphas = torch.tensor([points[i][1] for i in batch], dtype=x.dtype, device=x.device)
        with torch.set_grad_enabled(gradients):
            u = torch.lerp(x0, x, alphas[:, None, None]).requires_grad_(gradients)
            outputs = classifier.output(u, *arguments)
            if gradients:
                (gradient,) = torch.autograd.grad(outputs.sum(), u)
                for i, row in zip(batch, (gradient * (x - x0)).sum(-1).cpu().numpy(), strict=True):
                    slopes[i] = row[list(points[i][0].moving)].astype(float)
        values[batch] = outputs.detach().cpu().numpy()
    return values, slopes


def integrate(classifier: Classifier, jobs: Iterable[tuple[Path, Integrator[T]]]) -> list[T]:
    """Run integrators side by side, so that one batch serves several texts. Results are in the order of `jobs`."""
    waiting = enumerate(jobs)
    active: dict[int, tuple[Path, Integrator[T], np.ndarray]] = {}
    results: dict[int, T] = {}
    while True:
        for index, (path, integrator) in islice(waiting, _ACTIVE - len(active)):
            active[index] = path, integrator, next(integrator)
        if not active:
            return [results[index] for index in range(len(results))]
        values, slopes = sample(classifier, [(path, alpha) for path, _, alphas in active.values() for alpha in alphas])
        start = 0
        for index, (path, integrator, alphas) in list(active.items()):
            own = slice(start, start + len(alphas))
            start = own.stop
            try:
                active[index] = path, integrator, integrator.send((values[own], np.stack(slopes[own])))
            except StopIteration as finished:
                results[index] = finished.value
                del active[index]
