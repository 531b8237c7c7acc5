"""make bench ONLY=ig-grid

Eq. 3 at the paper's five N from one sampling of each path, against five Captum runs, on 3 texts and the stand-in.
"""

import json

import numpy as np

from glare_ray.attribution.methods import paper_sums
from glare_ray.attribution.settings import Settings
from tests.benchmarks.agency import Bench, Captum, arguments, error
from tests.benchmarks.timing import timed


def direct_sum(captum, text, steps):
    """Captum's trapezoid has Eq. 3's nodes, with weights of 1/(N + 1) that are halved at the ends."""
    inner, seconds = timed(captum.attribute, text, steps + 1, "riemann_trapezoid")
    ends = captum.attribute(text, 2, "riemann_trapezoid")  # a quarter of each end; not timed
    return ((steps + 1) * inner + 2 * ends) / steps, seconds


def main():
    options = arguments(__doc__)
    bench = Bench(options.model)
    counts = [50, 100] if options.quick else [50, 100, 300, 700, 1000]
    texts = [text for text in bench.texts() if text.endswith(".") and len(bench.path(text).moving) <= 10]
    texts = texts[: 1 if options.quick else 3]
    captum = Captum(bench)
    captum.choose_batch(texts[0], [30] if options.quick else [15, 30, 60, 150, 300])

    sums, seconds = timed(paper_sums, bench.classifier, texts, Settings(), counts, 0.001)
    peer_seconds, errors = 0.0, []
    for text, integrals in zip(texts, sums, strict=True):
        for steps, integral in zip(counts, integrals, strict=True):
            direct, took = direct_sum(captum, text, steps)
            peer_seconds += took
            errors.append(error(integral.attributions, direct))
        found = ", ".join(f"{one:.4%}" for one in errors[-len(counts) :])
        print(f"{integrals[0].evaluations} evaluations for {sum(counts) + len(counts)}; from the direct sums: {found}")
    print(f"ours {seconds:.1f} s, Captum {peer_seconds:.1f} s")
    summary = {"name": "ig-grid", "peer": "Captum, one run per N", "ratio": round(peer_seconds / seconds, 2)}
    print(json.dumps(summary | {"texts": len(texts), "worst_error": np.max(errors)}))


if __name__ == "__main__":
    main()
