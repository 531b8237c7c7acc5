"""make bench ONLY=ig-limits

Peak memory of `glare explain` on the stand-in as N, the number of texts and a text's length grow, against 4 GiB.
Then what bf16 does to the attributions. It is emulated, by rounding the output of each linear layer.
"""

import tempfile
from pathlib import Path

from glare_ray.attribution.methods import attribute
from glare_ray.attribution.settings import Settings
from tests.benchmarks.agency import Bench, error
from tests.benchmarks.timing import GLARE, conclude, measured

CASES = {
    "N = 100": (["We won."], 100),
    "N = 1,000": (["We won."], 1000),
    "30 texts": ([f"We won {n}" for n in range(30)], 3),
    "300 texts": ([f"We won {n}" for n in range(300)], 3),
    "512 tokens": (["go" + " on" * 509], 7),
}


def main():
    bench, peaks = Bench(), {}
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "texts.txt")
        for name, (texts, steps) in CASES.items():
            file.write_text("\n".join(texts))
            seconds, peaks[name] = measured(
                [GLARE, "explain", "--file", file, "--model", bench.folder, "--steps", steps]
            )
            print(f"{name:12}{seconds:6.1f} s {peaks[name]:5.2f} GiB", flush=True)
    texts = sorted(bench.texts()[:20], key=len)[:4]
    for module in bench.classifier.model.modules():
        if type(module).__name__.endswith("Linear"):
            module.register_forward_hook(lambda _, __, output: output.bfloat16().float())
    reduced = attribute(bench.classifier, texts, Settings(budget=128))
    errors = [round(error(one.integral.attributions, bench.reference(one.text)), 4) for one in reduced]
    conclude(
        "ig-limits",
        "4 GiB",
        4 / max(peaks.values()),
        bf16_errors=errors,
        bf16_hit_budget=sum(one.integral.hit_budget for one in reduced),
    )


if __name__ == "__main__":
    main()
