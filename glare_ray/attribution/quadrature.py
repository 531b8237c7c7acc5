"""Fixed rules for Eq. 1."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from glare_ray.attribution.paths import Integrator
    from glare_ray.attribution.settings import Rule

_CHUNK = 128


@dataclass(frozen=True)
class Integral:
    attributions: np.ndarray
    """One per moving token."""
    evaluations: int
    estimated_error: float | None = None
    """L1 error over L1 norm; None where the method gives no estimate."""
    hit_budget: bool = False
    """Refinement had to stop before the estimate met the tolerance."""


def nodes_and_weights(rule: Rule, steps: int) -> tuple[np.ndarray, np.ndarray]:
    """`paper` is Eq. 3: N + 1 nodes of weight 1/N each. Its weights sum to more than 1, as printed."""
    if rule == "gauss-legendre":
        from scipy.special import roots_legendre

        nodes, weights = roots_legendre(steps)
        return (nodes + 1) / 2, weights / 2
    weights = np.full(steps + 1, 1 / steps)
    if rule == "trapezoid":
        weights[[0, -1]] /= 2
    return np.arange(steps + 1) / steps, weights


def weighted_sum(nodes: np.ndarray, weights: np.ndarray) -> Integrator[Integral]:
    """Evaluate every node, keeping only the running sum."""
    total = np.zeros(1)
    for start in range(0, len(nodes), _CHUNK):
        _, slopes = yield nodes[start : start + _CHUNK]
        total = total + weights[start : start + _CHUNK] @ slopes
    return Integral(total, len(nodes))
