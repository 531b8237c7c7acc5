"""make bench ONLY=ig-accuracy

The default's error on 100 real texts over the four baselines, and the reference's own error against brute force.
"""

import json

import numpy as np

from glare_ray.attribution.adaptive import adaptive
from glare_ray.attribution.methods import attribute
from glare_ray.attribution.paths import integrate, sample
from glare_ray.attribution.settings import Settings
from tests.benchmarks.agency import BASELINES, REFERENCE, Bench, arguments, error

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


def nodes_of(integrator, seen):
    """Passes an integrator through, and notes the nodes that it asks for."""
    alphas = next(integrator)
    while True:
        seen.extend(alphas)
        try:
            alphas = integrator.send((yield alphas))
        except StopIteration:
            return


def finer_where_steep(bench, text, baseline):
    """What the uniform sum gains when each of its steps in which the reference put 2 nodes or more is split in 64.

    The steps beside those are split too, since the trapezoid rule errs where its step size changes on a slope.
    """

    def compute():
        path, nodes, gain = bench.path(text, baseline), [], 0
        integrate(bench.classifier, [(path, nodes_of(adaptive(*REFERENCE), nodes))])
        crowded = np.flatnonzero(np.histogram(nodes, BRUTE_STEPS, (0, 1))[0] >= 2)
        for step in np.unique(np.clip(crowded[:, None] + np.arange(-2, 3), 0, BRUTE_STEPS - 1)):
            alphas = np.linspace(step, step + 1, 65) / BRUTE_STEPS
            slopes = np.stack(sample(bench.classifier, [(path, alpha) for alpha in alphas])[1])
            gain += np.trapezoid(slopes, alphas, axis=0) - np.trapezoid(slopes[::64], alphas[::64], axis=0)
        return np.array(gain).tolist()

    return np.array(bench.cached(compute, "split", text, baseline))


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
        reference, uniform = bench.reference(*case), brute_force(bench, *case, BRUTE_STEPS)
        gaps = (error(reference, brute) for brute in (uniform, uniform + finer_where_steep(bench, *case)))
        print("reference against {} trapezoid steps: {:.4%}; finer where F is steep: {:.4%}".format(BRUTE_STEPS, *gaps))
    within = sum(row["error"] <= 0.01 for row in rows)
    print(
        json.dumps({"name": "ig-accuracy", "peer": "converged reference", "ratio": within / len(rows), "n": len(rows)})
    )


if __name__ == "__main__":
    main()
