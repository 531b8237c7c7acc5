"""make bench ONLY=msx

The MSX search against a plain beam search that scores one mask at a time, with ResNet-50 on the ADE20K sample and the
last Pascal-Part images. The plain search gets the same preprocessed images and masks, and scores a set once per level.
"""

import json
import time
from pathlib import Path

from transformers import AutoModelForImageClassification

from glare_ray.explanations.classifier import CPU_BATCH, load_pretrained
from glare_ray.explanations.explain import explain_images
from glare_ray.explanations.layouts import list_images, mask_names
from glare_ray.explanations.masking import make_canvas
from glare_ray.explanations.pictures import read_picture
from glare_ray.explanations.search import Beam
from glare_ray.sweep.catalog import Catalog
from tests.explanations.plain import plain_explanations


def main() -> None:
    catalog, beam = Catalog(Path.cwd()), Beam(width=2, max_explanations=3, max_size=6)  # as in msx-samples
    model = catalog.model("resnet-50")
    stock = AutoModelForImageClassification.from_pretrained(model.source, revision=model.revision).eval()
    exact = load_pretrained(model.source, model.revision, "fp32", "cpu")
    canvases = []
    for name, chosen in ("ade20k-sample", slice(3)), ("pascal-sample", slice(15, 18)):
        folder = catalog.data(name).path
        for row in list_images(folder).to_pylist()[chosen]:
            picture = read_picture(folder / row["image"], folder / row["mask"], mask_names(folder))
            canvases.append(make_canvas(picture, exact, "blur"))

    def plain(canvases):
        return [plain_explanations(canvas, lambda pixels: stock(pixels).logits, beam) for canvas in canvases]

    def ours(classifier):
        return lambda canvases: [
            ([msx.objects for msx in result.found], result.forward_passes)
            for result in explain_images(canvases, classifier, beam, CPU_BATCH)
        ]

    found, passes, seconds = {}, {}, {}
    for name, run in ("plain", plain), ("ours", ours(exact)):
        run([min(canvases, key=lambda canvas: len(canvas.objects))])
        start = time.perf_counter()
        results = run(canvases)
        seconds[name] = round(time.perf_counter() - start, 2)
        found[name], passes[name] = [sets for sets, _ in results], sum(count for _, count in results)
        print(f"{name:10} {seconds[name]:7.1f} s {passes[name]:6} forward passes")
    assert found["ours"] == found["plain"], "the explanations differ"
    summary = {
        "name": "msx",
        "peer": "plain beam search, one mask at a time",
        "ratio": round(seconds["plain"] / seconds["ours"], 2),
        "images": len(canvases),
        "seconds": seconds,
        "forward_passes": passes,
    }
    print(json.dumps(summary))


if __name__ == "__main__":
    main()
