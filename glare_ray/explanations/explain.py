"""Runs the searches of many images side by side, so that the model always gets full batches."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import torch

from glare_ray.errors import UserError
from glare_ray.explanations.classifier import Classifier
from glare_ray.explanations.masking import Canvas
from glare_ray.explanations.search import Beam, Scores, complement, members, parents, search_with_fidelity


@dataclass(frozen=True)
class Msx:
    objects: list[str]
    fidelity_plus: float
    """The share of the class's probability that is kept with these objects removed."""
    fidelity_minus: float
    """The share that is kept with these objects alone."""


@dataclass(frozen=True)
class Explained:
    predicted: str
    confidence: float
    found: list[Msx]
    """Empty if no set sufficed. One MSX without objects if the empty set did."""
    forward_passes: int


class _Wanted(NamedTuple):
    image: int
    parent: int
    subset: int


@torch.inference_mode()
def explain_images(canvases: Sequence[Canvas], classifier: Classifier, beam: Beam, batch: int) -> list[Explained]:
    sizes = [len(canvas.objects) for canvas in canvases]
    whole = [_Wanted(image, complement(0, size), complement(0, size)) for image, size in enumerate(sizes)]
    predictions = [row.max(dim=0) for row in _probabilities(whole, canvases, classifier, batch)]
    scores: list[Scores] = [{one.subset: 1.0} for one in whole]
    running = {image: search_with_fidelity(size, beam, scores[image]) for image, size in enumerate(sizes)}
    found: dict[int, list[int]] = {}
    while running:
        wanted = []
        for image in list(running):
            try:
                subsets = next(running[image])
                wanted += sorted(_Wanted(image, *pair) for pair in zip(parents(subsets), subsets, strict=True))
            except StopIteration as finished:
                found[image] = finished.value
                del running[image]
        for (image, _, subset), row in zip(wanted, _probabilities(wanted, canvases, classifier, batch), strict=True):
            confidence, predicted = predictions[image]
            scores[image][subset] = (row[predicted] / confidence).item()

    def described(image: int, subset: int) -> Msx:
        names = [canvases[image].objects[index] for index in members(subset)]
        return Msx(names, scores[image][complement(subset, sizes[image])], scores[image][subset])

    return [
        Explained(
            classifier.classes[predicted],
            confidence.item(),
            [described(image, subset) for subset in found[image]],
            len(scores[image]),
        )
        for image, (confidence, predicted) in enumerate(predictions)
    ]


def _probabilities(
    wanted: list[_Wanted], canvases: Sequence[Canvas], classifier: Classifier, batch: int
) -> list[torch.Tensor]:
    """The class probabilities of each masked image. Only inputs of one shape share a batch."""
    rows: list[torch.Tensor] = []
    for _, group in groupby(wanted, key=lambda one: canvases[one.image].pixels_HWC.shape):
        alike = list(group)
        for start in range(0, len(alike), batch):
            part = alike[start : start + batch]
            logits = _logits(part, canvases, classifier)
            if logits.shape != (len(part), len(classifier.classes)) or logits.shape[1] < 2:
                raise UserError(
                    f"The classifier gave logits of shape {tuple(logits.shape)} for {len(part)} images and "
                    f"{len(classifier.classes)} classes. It must give one logit per class, for two classes or more."
                )
            rows += logits.double().softmax(dim=-1).cpu()
    if any(row.isnan().any() for row in rows):
        raise UserError("The classifier gave logits that are not numbers.")
    return rows


def _logits(wanted: list[_Wanted], canvases: Sequence[Canvas], classifier: Classifier) -> torch.Tensor:
    if patcher := classifier.patcher:
        pairs = (canvases[image].masked([parent, subset]).split(1) for image, parent, subset in wanted)
        return patcher.logits(torch.cat([patcher.features(*pair) for pair in pairs]))
    by_image = groupby(wanted, key=lambda one: one.image)
    return classifier.logits(torch.cat([canvases[at].masked([one.subset for one in ones]) for at, ones in by_image]))
