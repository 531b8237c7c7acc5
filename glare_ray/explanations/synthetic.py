"""Made-up explanations over any vocabulary, for samples, tests and benchmarks. They describe no real classifier."""

from collections.abc import Mapping, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

_POOL = 7
"""An image's explanations draw on at most this many objects."""
_SHAPES = 256


def synthetic_explanations(
    classes: Sequence[str],
    objects: Sequence[str],
    images: int = 2000,
    *,
    seed: int = 0,
    typical: Mapping[str, Sequence[str]] | None = None,
    error_rate: float = 0.12,
) -> pa.Table:
    """Rows in the explanations format: one to five MSXs an image, none inside another, and a few empty ones.

    Each class favours its own objects (`typical`, most used first; otherwise drawn at random), and a few objects are
    common to all. Misclassified images have lower confidence, and go mostly to the next two classes.
    """
    rng = np.random.default_rng(seed)
    shares = rng.uniform(1, 4, len(classes))
    predicted = rng.choice(len(classes), images, p=shares / shares.sum())
    predicted[: len(classes)] = np.arange(len(classes))[:images]
    wrong = rng.random(images) < error_rate
    truth = np.where(wrong, (predicted - rng.geometric(0.5, images)) % len(classes), predicted)
    confidence = np.where(wrong, 0.3 + 0.7 * rng.beta(2, 2, images), 0.4 + 0.6 * rng.beta(4, 1, images)).round(4)

    width = min(_POOL, len(objects))
    pools = np.empty((images, width), dtype=np.int32)
    common = _zipf(rng.permutation(len(objects)), len(objects))
    for index, name in enumerate(classes):
        favourites = [objects.index(item) for item in (typical or {}).get(name, ())] or rng.permutation(len(objects))
        weights = _zipf(np.asarray(favourites), len(objects)) + 0.3 * common
        members = np.flatnonzero(predicted == index)
        # Sorting exponential waiting times samples without replacement, in proportion to the weights.
        waits = rng.standard_exponential((len(members), len(objects)), dtype=np.float32) / weights
        pools[members] = np.argsort(waits, axis=1)[:, :width]

    shapes = pa.array(
        [_antichain(rng, width) for _ in range(_SHAPES)] + [[[]]] * 2,
        pa.list_(pa.list_(pa.int32())),
    )
    per_image = shapes.take(rng.integers(len(shapes), size=images))
    image = pc.list_parent_indices(per_image).to_numpy()
    positions = per_image.flatten()
    chosen = pools[
        image[pc.list_parent_indices(positions).to_numpy()],
        positions.flatten().to_numpy(),
    ]
    return pa.table(
        {
            "image_id": pa.array([f"synthetic_{number:07}" for number in range(images)]).take(image),
            "class": pa.array(classes).take(predicted[image]),
            "true_class": pa.array(classes).take(truth[image]),
            "confidence": confidence[image],
            "objects": pa.ListArray.from_arrays(positions.offsets, pa.array(objects).take(chosen)),
        }
    )


def _zipf(ranked: np.ndarray, size: int) -> np.ndarray:
    weights = np.zeros(size, dtype=np.float32)
    weights[ranked] = 1 / np.arange(1, len(ranked) + 1) ** 1.2
    return weights


def _antichain(rng: np.random.Generator, width: int) -> list[list[int]]:
    """Sets of positions in an image's pool, none of which holds another."""
    weights = _zipf(np.arange(width), width).astype(float)
    kept: list[set[int]] = []
    for _ in range(rng.integers(1, 6)):
        size = min(width, rng.choice([1, 2, 3, 4], p=[0.15, 0.4, 0.3, 0.15]))
        drawn = set(rng.choice(width, size, replace=False, p=weights / weights.sum()).tolist())
        if not any(drawn <= other or other <= drawn for other in kept):
            kept.append(drawn)
    return [sorted(positions) for positions in kept]
