"""python -m tests.benchmarks.ig_accuracy

The default's error on 100 real texts over the four baselines, and the reference's own error against brute force.
"""

import json

import numpy as np

from glare_ray.attribution.methods import attribute
from glare_ray.attribution.settings import Settings
from tests.benchmarks.agency import BASELINES, Bench, arguments, error

BRUTE_STEPS = 8192


def measure(bench, text, baseline):
    found = attribute(bench.classifier, [text], Settings(baseline=baseline))[0].integral
    row = {"text": text, "baseline": baseline, "error": error(found.attributions, bench.reference(text, baseline))}
    row |= {"evaluations": found.evaluations, "estimate": found.estimated_error, "hit_budget": found.hit_budget}
    print({key: value for key, value in row.items() if key != "text"}, flush=True)
    return row


def summarise(name, rows):
    errors, evaluations = (np.array([row[key] for row in rows]) for key in ("error", "evaluations"))
    print(
        f"{name:10} {(errors <= 0.01).sum()} of {len(rows)} within 1%; error median {np.median(errors):.3%}, "
        f"worst {errors.max():.3%}; evaluations median {np.median(evaluations):.0f}, most {evaluations.max()}; "
        f"{sum(row['error'] > row['estimate'] for row in rows)} above their estimate; "
        f"{sum(row['hit_budget'] for row in rows)} hit the budget"
    )


def brute_force(bench, text, baseline, steps):
    def compute():
        settings = Settings(baseline=baseline, steps=steps, rule="trapezoid")
        return attribute(bench.classifier, [text], settings)[0].integral.attributions.tolist()

    return np.array(bench.cached(compute, "trapezoid", steps, text, baseline))


def main():
    options = arguments(__doc__)
    bench = Bench(options.model)
    rows = [measure(bench, *case) for case in bench.cases()[:: 25 if options.quick else 1]]
    for baseline in BASELINES:
        summarise(baseline, [row for row in rows if row["baseline"] == baseline])
    stopped = [row for row in rows if row["text"].endswith(".")]
    summarise("full stop", stopped)
    summarise("all", rows)

    # Brute force is dear, so it gets the shortest of the texts that were harder than most.
    typical = np.median([row["evaluations"] for row in stopped])
    hard = sorted((row for row in stopped if row["evaluations"] >= typical), key=lambda row: len(row["text"]))
    for row in [] if options.quick else hard[:2]:
        case = row["text"], row["baseline"]
        gap = error(bench.reference(*case), brute_force(bench, *case, BRUTE_STEPS))
        print(f"reference against {BRUTE_STEPS} trapezoid steps ({row['baseline']} baseline): {gap:.4%}", flush=True)
    within = sum(row["error"] <= 0.01 for row in rows)
    print(
        json.dumps({"name": "ig-accuracy", "peer": "converged reference", "ratio": within / len(rows), "n": len(rows)})
    )


if __name__ == "__main__":
    main()
