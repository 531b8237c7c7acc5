"""The four attribution methods of section 2.1, each giving one number per token."""

from __future__ import annotations

import warnings
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from torch import Tensor, nn

from glare_ray.attribution.adaptive import adaptive, shared_sums
from glare_ray.attribution.classifier import Classifier
from glare_ray.attribution.loading import Encoding, target_index
from glare_ray.attribution.paths import Integrator, Path, ends, integrate, sample
from glare_ray.attribution.quadrature import Integral, nodes_and_weights, weighted_sum

if TYPE_CHECKING:
    from glare_ray.attribution.settings import Settings

_NOTHING = Integral(np.zeros(0), evaluations=0, estimated_error=0.0)


@dataclass(frozen=True)
class Attribution:
    """A text's score, and the share of each of its tokens."""

    text: str
    offsets: list[tuple[int, int]]
    score: float
    baseline_score: float
    integral: Integral

    def tokens(self) -> list[dict[str, float]]:
        pairs = zip(self.offsets, self.integral.attributions.tolist(), strict=True)
        return [{"start": start, "end": end, "attribution": value} for (start, end), value in pairs]


def text_path(classifier: Classifier, encoding: Encoding, settings: Settings) -> Path:
    target = target_index(classifier.model.config, settings.target)
    return Path(encoding.ids, encoding.content, classifier.baseline(settings.baseline), target)


def attribute(
    classifier: Classifier, texts: Sequence[str], settings: Settings, known: Sequence[Integral] | None = None
) -> list[Attribution]:
    """Attribute texts that fit the model. With `known` integrals, only the scores are computed."""
    encodings = [classifier.tokenizer.encode(text) for text in texts]
    assert all(len(encoding.ids) <= classifier.tokenizer.limit for encoding in encodings), "split long texts first"
    paths = [text_path(classifier, encoding, settings) for encoding in encodings]
    if known is None:
        found = iter(_METHODS[settings.method](classifier, [path for path in paths if path.moving], settings))
        known = [next(found) if path.moving else _NOTHING for path in paths]
    scores, _ = sample(classifier, [(path, alpha) for path in paths for alpha in (1.0, 0.0)], gradients=False)
    return [
        Attribution(text, encoding.offsets, score, baseline_score, integral)
        for text, encoding, (score, baseline_score), integral in zip(
            texts, encodings, scores.reshape(-1, 2).tolist(), known, strict=True
        )
    ]


def paper_sums(
    classifier: Classifier, texts: Sequence[str], settings: Settings, step_counts: Sequence[int], tolerance: float
) -> list[list[Integral]]:
    """For each text, Eq. 3 at every N, from one sampling of its path."""
    paths = [text_path(classifier, classifier.tokenizer.encode(text), settings) for text in texts]
    found = iter(integrate(classifier, ((path, shared_sums(step_counts, tolerance)) for path in paths if path.moving)))
    return [next(found) if path.moving else [_NOTHING] * len(step_counts) for path in paths]


def _integrated_gradients(classifier: Classifier, paths: Sequence[Path], settings: Settings) -> list[Integral]:
    rule = None if settings.steps == "adaptive" else nodes_and_weights(settings.rule, settings.steps)

    def integrator() -> Integrator[Integral]:
        return weighted_sum(*rule) if rule else adaptive(settings.tolerance, settings.budget)

    return integrate(classifier, ((path, integrator()) for path in paths))


def _sequential(classifier: Classifier, paths: Sequence[Path], settings: Settings) -> list[Integral]:
    """One path per token, along which that token alone moves."""
    results = []
    for path in paths:
        single = [Path(path.ids, [position], path.baseline, path.target) for position in path.moving]
        if settings.steps == "adaptive":
            # With one token moving, completeness (Eq. 2) gives its converged attribution outright.
            values, _ = sample(classifier, [(path, 1.0), *((one, 0.0) for one in single)], gradients=False)
            results.append(Integral(values[0] - values[1:], evaluations=0, estimated_error=0.0))
        else:
            parts = _integrated_gradients(classifier, single, settings)
            values = np.concatenate([part.attributions for part in parts])
            results.append(Integral(values, sum(part.evaluations for part in parts)))
    return results


class _Output(nn.Module):
    """F as a module, since DeepLIFT looks for the non-linear layers inside."""

    def __init__(self, classifier: Classifier) -> None:
        super().__init__()
        self.model, self.output = classifier.model, classifier.output

    def forward(self, embeddings: Tensor, ids: Tensor, mask: Tensor, targets: Tensor) -> Tensor:
        return self.output(embeddings, ids, mask, targets)


def _per_token(attributions: Tensor, path: Path) -> np.ndarray:
    return attributions[0, list(path.moving)].sum(-1).detach().double().cpu().numpy()


def _deeplift(classifier: Classifier, paths: Sequence[Path], settings: Settings) -> list[Integral]:
    from captum.attr import DeepLift

    results = []
    for path in paths:
        x0, x, arguments = ends(classifier, [path])
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Setting forward, backward hooks")
            found = DeepLift(_Output(classifier)).attribute(x.requires_grad_(), x0, additional_forward_args=arguments)
        results.append(Integral(_per_token(found, path), evaluations=2))
    return results


@contextmanager
def _numpy_seeded(seed: int) -> Iterator[None]:
    """Captum draws from NumPy's global generator, which is the caller's too."""
    state = np.random.get_state()
    np.random.seed(seed)
    try:
        yield
    finally:
        np.random.set_state(state)


def _gradient_shap(classifier: Classifier, paths: Sequence[Path], settings: Settings) -> list[Integral]:
    from captum.attr import GradientShap

    explainer, results = GradientShap(classifier.output), []
    for path in paths:
        x0, x, arguments = ends(classifier, [path])
        total = np.zeros(len(path.moving))
        with _numpy_seeded(zlib.crc32(np.array([settings.seed, *path.ids]).tobytes())):
            for batch in classifier.batches([len(path.ids)] * settings.samples):
                found = explainer.attribute(x, x0, n_samples=len(batch), additional_forward_args=arguments)
                total += len(batch) * _per_token(found, path)
        results.append(Integral(total / settings.samples, settings.samples))
    return results


_METHODS = {
    "ig": _integrated_gradients,
    "sequential": _sequential,
    "deeplift": _deeplift,
    "gradient-shap": _gradient_shap,
}
