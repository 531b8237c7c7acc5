"""Section 3.5: how much of a sentence's score lies in the words that a person highlighted."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from glare_ray.attribution.rendering import scale_sum


def polished(words: Sequence[Mapping[str, Any]], score: float) -> np.ndarray:
    """Rendered words, scaled so that they add up to the score. All zero if no word agrees with its sign."""
    return scale_sum(np.array([word["shown"] for word in words]), np.array([word["group"] for word in words]), score)


def captured(shares: np.ndarray, marked: np.ndarray) -> dict[str, float]:
    """f_h, a_h, a_max, and what as many words taken at random hold on average."""
    strongest = np.argsort(-np.abs(shares))[: marked.sum()]
    return {
        "highlight_fraction": float(marked.mean()),
        "highlight": float(shares[marked].sum()),
        "maximum": float(shares[strongest].sum()),
        "random": float(shares.sum() * marked.mean()),
    }
