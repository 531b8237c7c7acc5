"""Dense random databases on which two different queries are unlikely to agree by chance.

Real explanations are sparse: most conjunctions give zero there, and so does most wrong SQL.
"""

from __future__ import annotations

import numpy as np
import pyarrow as pa

from glare_ray.explanations.database import Database
from glare_ray.nl2sql.vocabulary import Vocabulary

_IMAGES = 6_000


def witness(vocabulary: Vocabulary, seed: int) -> Database:
    rng = np.random.default_rng(seed)
    classes, objects = vocabulary.classes, np.array(vocabulary.objects, dtype=object)
    truths = vocabulary.true_classes or classes
    per_class = int(np.clip(_IMAGES // len(classes), 20, 200))
    rows = []
    for name in classes:
        # Each class has its own favourites, and never uses the last tenth of its order.
        order = rng.permutation(objects)[: len(objects) - len(objects) // 10]
        weights = 1 / np.sqrt(np.arange(1, len(order) + 1))
        for index in range(rng.integers(per_class * 3 // 4, per_class * 5 // 4)):
            size = rng.integers(0, 10) if index % 2 else rng.integers(8, 24)
            used = order[np.argsort(rng.standard_exponential(len(order)) / weights)[:size]].tolist()
            necessary, parts = int(rng.integers(0, len(used) // 2 + 1)), int(rng.integers(1, 4))
            image = {
                "image_id": f"{name}/{index}",
                "class": name,
                "true_class": truths[rng.integers(len(truths))] if rng.random() < 0.4 else name,
                # Two decimals, so that some images lie exactly on a threshold.
                "confidence": rng.integers(20, 101) / 100,
            }
            for part in range(max(1, min(parts, len(used) - necessary))):
                rows.append({**image, "objects": used[:necessary] + used[necessary + part :: parts]})
    return Database.from_rows(pa.Table.from_pylist(rows))
