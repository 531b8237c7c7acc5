"""What the integrated-gradients benchmarks share: the stand-in model, real texts, references, and Captum."""

import argparse
import hashlib
import json
from pathlib import Path

import numpy as np
import torch
from captum.attr import LayerIntegratedGradients

from glare_ray.attribution.adaptive import adaptive
from glare_ray.attribution.classifier import Classifier
from glare_ray.attribution.corpus import Selection, choose, prepare, read_texts
from glare_ray.attribution.loading import Checkpoint, load_network
from glare_ray.attribution.methods import text_path
from glare_ray.attribution.paths import integrate
from glare_ray.attribution.settings import Settings
from glare_ray.store.fingerprint import content_digest
from glare_ray.sweep.catalog import Catalog
from tests.benchmarks.timing import STORE, timed, trial_files

BASELINES = ("zero", "mask", "padding", "mean")
REFERENCE = 0.0003, 4000, 47  # tolerance, budget, first intervals


def arguments(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--quick", action="store_true", help="a smoke run")
    parser.add_argument("--model", type=Path, help="a one-output model's folder, in place of the stand-in")
    return parser.parse_args()


class Bench:
    def __init__(self, folder=None):
        self.folder = folder or trial_files("agency-stand-in", "main") / "model"
        self.classifier = Classifier(Checkpoint(str(self.folder)))
        self._weights = content_digest(self.folder / "model.safetensors", None)

    def texts(self):
        """100 real texts of 4 to 16 tokens, in turn from four sets. The integrator was tuned on none of these sets."""
        columns = []
        for name in ("imdb-sentences", "isear-sentences", "snippets", "covid-posts"):
            data = Catalog(Path.cwd()).data(name)
            selection = Selection(min_tokens=4, max_tokens=16, per_length=25, limit=25).over(data.layout)
            texts = list(dict.fromkeys(read_texts(data.path, data.layout)[0][:1000]))
            columns.append(
                [row["text"] for row in choose(prepare(texts, self.classifier.tokenizer, selection), selection)]
            )
        return [text for row in zip(*columns, strict=True) for text in row]

    def cases(self):
        """25 texts for each baseline, the zero baseline first."""
        return [(text, BASELINES[index // 25]) for index, text in enumerate(self.texts())]

    def path(self, text, baseline="zero"):
        return text_path(self.classifier, self.classifier.tokenizer.encode(text), Settings(baseline=baseline))

    def cached(self, compute, *key):
        name = hashlib.sha256(json.dumps([self._weights, *key]).encode()).hexdigest()[:24]
        file = STORE / "bench" / "ig" / f"{name}.json"
        if not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.with_suffix(".partial").write_text(json.dumps(compute()))
            file.with_suffix(".partial").replace(file)
        return json.loads(file.read_text())

    def reference(self, text, baseline="zero"):
        """Thirty times tighter than the default, and from 47 intervals, so that the two share only the path's ends."""

        def compute():
            (found,) = integrate(self.classifier, [(self.path(text, baseline), adaptive(*REFERENCE))])
            assert not found.hit_budget
            return found.attributions.tolist()

        return np.array(self.cached(compute, "reference", text, baseline))


class Captum:
    """Layer IG on the word embeddings of the unmodified model, from the zero baseline."""

    def __init__(self, bench):
        self.tokenizer = bench.classifier.tokenizer
        model = load_network(Checkpoint(str(bench.folder)))[0].eval().requires_grad_(False)
        table = model.get_input_embeddings()
        self.zero_id = self.tokenizer.backend.mask_token_id  # no text holds it, so its row can be the zero vector
        table.weight[self.zero_id] = 0
        self.explainer = LayerIntegratedGradients(lambda ids: model(input_ids=ids).logits[:, 0], table)
        self.batch = None

    def attribute(self, text, steps, method="gausslegendre"):
        encoding = self.tokenizer.encode(text)
        ids = torch.tensor([encoding.ids])
        baseline = ids.index_fill(1, torch.tensor(encoding.content), self.zero_id)
        found = self.explainer.attribute(ids, baseline, n_steps=steps, method=method, internal_batch_size=self.batch)
        return found[0, encoding.content].sum(-1).double().numpy()

    def choose_batch(self, text, sizes):
        """Keep the batch size with the least time per step."""
        seconds = {}
        self.attribute(text, 4)
        for self.batch in sizes:
            steps = max(self.batch, 50)
            seconds[self.batch] = timed(self.attribute, text, steps)[1] / steps
        self.batch = min(seconds, key=seconds.get)
        print("Captum, ms a step by batch size:", {size: round(1000 * one, 1) for size, one in seconds.items()})


def error(found, reference):
    return float(np.abs(found - reference).sum() / np.abs(reference).sum())
