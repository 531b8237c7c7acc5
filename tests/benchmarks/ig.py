"""make bench ONLY=ig

The default against Captum at the paper's N = 300 and its best batch size, on 20 real texts and the stand-in.
"""

import json

import numpy as np

from glare_ray.attribution.methods import attribute
from glare_ray.attribution.settings import Settings
from tests.benchmarks.agency import Bench, Captum, arguments, error
from tests.benchmarks.timing import timed


def main():
    options = arguments(__doc__)
    bench = Bench(options.model)
    texts = bench.texts()[: 1 if options.quick else 20]
    references = [bench.reference(text) for text in texts]
    captum = Captum(bench)
    captum.choose_batch(sorted(texts, key=len)[len(texts) // 2], [30] if options.quick else [30, 100, 300])

    results, seconds = timed(attribute, bench.classifier, texts, Settings())
    theirs, peer_seconds = timed(lambda: [captum.attribute(text, 300) for text in texts])
    ours = [result.integral.attributions for result in results]
    errors, peer_errors = (list(map(error, found, references)) for found in (ours, theirs))
    evaluations = np.mean([result.integral.evaluations for result in results])
    for name, took, spent, found in (
        ("ours", seconds, evaluations, errors),
        ("Captum", peer_seconds, 300, peer_errors),
    ):
        print(
            f"{name:7}{took:7.1f} s, {spent:.0f} evaluations a text; "
            f"error mean {np.mean(found):.3%}, median {np.median(found):.3%}, worst {max(found):.3%}"
        )
    summary = {"name": "ig", "peer": "Captum, Gauss-Legendre 300", "ratio": round(peer_seconds / seconds, 2)}
    print(json.dumps(summary | {"texts": len(texts), "error": np.mean(errors), "peer_error": np.mean(peer_errors)}))


if __name__ == "__main__":
    main()
