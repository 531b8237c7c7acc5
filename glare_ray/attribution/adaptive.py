"""Error-controlled integration.

F can nearly jump along a path, and its gradient then has a spike that any fixed set of nodes steps over. But between
two nodes the attributions must sum to the change in F (Eq. 2), which the forward pass gives for free. An interval
that breaks this, or on which two interpolants of the slopes disagree, is halved.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from glare_ray.attribution.quadrature import Integral, nodes_and_weights

if TYPE_CHECKING:
    from glare_ray.attribution.paths import Integrator

_NARROWEST = 2.0**-20  # below this, fp32 embeddings no longer follow the line
_NOISE = 4 * float(np.finfo(np.float32).eps)
_JITTER = 1e-6  # rounding inside the model acts like a shift of alpha, measured at up to 8e-7
_HIDDEN = 2.0  # tokens pull both ways, so an unexplained change in F hides more than itself in L1
_FINE, _COARSE = 6, 4  # nodes of the two local polynomials
_GAUSS = 0.5 + np.sqrt(0.15) * np.array([-1, 0, 1]), np.array([5, 8, 5]) / 18


class _Samples:
    """What is known of one path: F and the tokens' slopes at sorted nodes."""

    def __init__(self, nodes: np.ndarray, values: np.ndarray, slopes: np.ndarray) -> None:
        self.nodes, self.values, self.slopes = nodes, values, slopes

    def add(self, nodes: np.ndarray, values: np.ndarray, slopes: np.ndarray) -> None:
        order = np.argsort(np.concatenate([self.nodes, nodes]))
        self.nodes = np.concatenate([self.nodes, nodes])[order]
        self.values = np.concatenate([self.values, values])[order]
        self.slopes = np.concatenate([self.slopes, slopes])[order]

    def interval_of(self, alphas: np.ndarray) -> np.ndarray:
        return np.minimum(np.searchsorted(self.nodes, alphas, side="right"), len(self.nodes) - 1) - 1

    def interpolate(self, alphas: np.ndarray, size: int) -> np.ndarray:
        """Slopes at `alphas`, each from the Lagrange polynomial through the `size` nodes around it."""
        size = min(size, len(self.nodes))
        first = np.clip(self.interval_of(alphas) + 1 - size // 2, 0, len(self.nodes) - size)
        stencil = self.nodes[first[:, None] + np.arange(size)]
        result = np.zeros((len(alphas), self.slopes.shape[1]))
        for j in range(size):
            others = np.delete(stencil, j, axis=1)
            basis = ((alphas[:, None] - others) / (stencil[:, j, None] - others)).prod(1)
            result += basis[:, None] * self.slopes[first + j]
        return result

    def integrals(self, size: int) -> np.ndarray:
        """Each interval's attributions. Three Gauss nodes integrate either polynomial exactly."""
        widths = np.diff(self.nodes)
        nodes, weights = _GAUSS
        means = [self.interpolate(self.nodes[:-1] + node * widths, size) for node in nodes]
        return np.tensordot(weights, means, axes=1) * widths[:, None]

    def unexplained(self, integrals: np.ndarray) -> np.ndarray:
        """The L1 error that each interval's breach of completeness suggests."""
        breach = np.abs(integrals.sum(1) - np.diff(self.values))
        steepness = np.abs(integrals).sum(1) / np.diff(self.nodes)
        rounding = _NOISE * max(1.0, np.abs(self.values).max()) + _JITTER * steepness
        return _HIDDEN * np.maximum(breach - rounding, 0)


def _relative(errors: np.ndarray, attributions: np.ndarray) -> np.ndarray:
    return errors / max(np.abs(attributions).sum(), _NOISE)


def _worst(errors: np.ndarray) -> np.ndarray:
    """The fewest intervals that hold half of the error, worst first."""
    order = np.argsort(-errors, kind="stable")
    return order[: np.searchsorted(np.cumsum(errors[order]), errors.sum() / 2) + 1]


def adaptive(tolerance: float, budget: int, first_intervals: int = 16) -> Integrator[Integral]:
    """Eq. 1, to a relative L1 error of `tolerance`, in at most `budget` gradient evaluations."""
    first = np.linspace(0, 1, first_intervals + 1)
    samples = _Samples(first, *(yield first))
    while True:
        parts = samples.integrals(_FINE)
        attributions = parts.sum(0)
        disagreement = np.abs(parts - samples.integrals(_COARSE)).sum(1)
        errors = _relative(np.maximum(disagreement, samples.unexplained(parts)), attributions)
        widths = np.diff(samples.nodes)
        reducible = np.where(widths > _NARROWEST, errors, 0)
        # Intervals err in unrelated directions, so their errors add in quadrature. Their sum is about 20x the truth.
        estimate, spent = float(np.linalg.norm(errors)), len(samples.nodes)
        if estimate <= tolerance or spent >= budget or np.linalg.norm(reducible) <= tolerance / 10:
            return Integral(attributions, spent, estimate, hit_budget=estimate > tolerance)
        chosen = _worst(reducible)[: budget - spent]
        middles = samples.nodes[chosen] + widths[chosen] / 2
        samples.add(middles, *(yield middles))


def shared_sums(step_counts: Sequence[int], tolerance: float) -> Integrator[list[Integral]]:
    """Eq. 3 for several N from one sampling of the path. Errors are relative to the direct sums, not to Eq. 1.

    Only nodes of those sums are evaluated; the rest are interpolated where that is shown to be safe.
    """
    rules = [nodes_and_weights("paper", steps) for steps in step_counts]
    grid = np.unique(np.concatenate([nodes for nodes, _ in rules]))
    weights = np.zeros((len(rules), len(grid)))
    for row, (nodes, rule_weights) in zip(weights, rules, strict=True):
        row[np.searchsorted(grid, nodes)] = rule_weights
    first = np.unique(grid[np.searchsorted(grid, np.linspace(0, 1, 33))])
    samples = _Samples(first, *(yield first))
    while True:
        slopes = samples.interpolate(grid, _FINE)
        sums = weights @ slopes
        intervals, unknown = samples.interval_of(grid), ~np.isin(grid, samples.nodes)
        hidden = samples.unexplained(samples.integrals(_FINE)) / np.diff(samples.nodes)
        doubt = unknown * np.maximum(np.abs(slopes - samples.interpolate(grid, _COARSE)).sum(1), hidden[intervals])
        errors = np.array([_relative(row * doubt, total) for row, total in zip(weights, sums, strict=True)])
        estimates = errors.sum(1)
        if estimates.max() <= tolerance:
            return [Integral(a, len(samples.nodes), float(e)) for a, e in zip(sums, estimates, strict=True)]
        chosen = _worst(np.bincount(intervals, errors[estimates > tolerance].sum(0)))
        inside = [grid[unknown & (intervals == interval)] for interval in chosen]
        middles = np.array([nodes[len(nodes) // 2] for nodes in inside])
        samples.add(middles, *(yield middles))
