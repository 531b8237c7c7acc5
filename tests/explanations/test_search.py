import random
from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from glare_ray.errors import UserError
from glare_ray.explanations.classifier import Classifier, load_pretrained
from glare_ray.explanations.explain import explain_images
from glare_ray.explanations.masking import make_canvas
from glare_ray.explanations.pictures import Picture
from glare_ray.explanations.search import Beam, members, search
from tests.explanations.plain import exhaustive_search, plain_beam_search, plain_explanations

beams = st.builds(
    Beam,
    threshold=st.sampled_from([0.5, 0.8, 0.9]),
    width=st.none() | st.integers(1, 4),
    max_explanations=st.none() | st.integers(1, 4),
    max_size=st.none() | st.integers(1, 5),
)


@st.composite
def classifiers(draw):
    """The share that each subset keeps: rising with size but not monotone, and with ties."""
    objects, rng = draw(st.integers(0, 7)), random.Random(draw(st.integers(0, 10_000)))
    shares = [round(0.12 * subset.bit_count() + 0.7 * rng.random(), 1) for subset in range(2**objects)]
    return objects, lambda subset: shares[sum(1 << index for index in subset)]


def run(objects, kept_share, beam):
    scores = {}
    steps = search(objects, beam, scores)
    try:
        while True:
            for subset in next(steps):
                assert subset not in scores, "scored twice"
                scores[subset] = kept_share(members(subset))
    except StopIteration as finished:
        return [frozenset(members(subset)) for subset in finished.value]


@given(classifiers(), beams)
def test_every_explanation_is_sufficient_and_loses_that_without_any_one_object(classifier, beam):
    _, kept_share = classifier
    found = run(*classifier, beam)
    for subset in found:
        assert kept_share(subset) >= beam.threshold
        assert all(kept_share(subset - {index}) < beam.threshold for index in subset)
        assert sum(other <= subset for other in found) == 1
        assert len(subset) <= (beam.max_size or 7)
    assert len(found) <= (beam.max_explanations or 2**7)


@given(classifiers(), st.sampled_from([0.5, 0.9]))
def test_an_unlimited_beam_is_exhaustive(classifier, threshold):
    beam = Beam(threshold=threshold, width=None, max_explanations=None)
    assert set(run(*classifier, beam)) == exhaustive_search(*classifier, threshold)


@given(classifiers(), beams)
def test_the_search_equals_the_plain_one(classifier, beam):
    assert run(*classifier, beam) == plain_beam_search(*classifier, beam)


@pytest.fixture(scope="module")
def resnet(tmp_path_factory):
    from transformers import ConvNextImageProcessorPil, ResNetConfig, ResNetForImageClassification

    torch.manual_seed(0)
    folder = tmp_path_factory.mktemp("resnet")
    model = ResNetForImageClassification(ResNetConfig(embedding_size=8, hidden_sizes=[16], depths=[1], num_labels=5))
    with torch.no_grad():
        model.classifier[1].weight.normal_(0, 3)
        model(torch.randn(4, 3, 32, 32))  # Moves the batch norms' statistics off their identity.
    model.eval().save_pretrained(folder)
    ConvNextImageProcessorPil(size={"shortest_edge": 32}, crop_pct=0.875).save_pretrained(folder)
    return model, load_pretrained(str(folder), None, "fp32", "cpu")


def patchwork(seed, width=72):
    """Six patches of flat colour, one of them unlabelled."""
    rng = np.random.default_rng(seed)
    labels = np.kron(rng.permutation(6).reshape(2, 3), np.ones((32, width // 3))).astype(np.int32)
    return Picture(Image.fromarray(rng.integers(256, size=(6, 3), dtype=np.uint8)[labels]), list("abcde"), labels)


@pytest.mark.parametrize("masking", ["black", "blur"])
def test_batches_across_images_give_what_the_stock_model_gives_one_mask_at_a_time(resnet, masking):
    model, classifier = resnet
    beam, batches = Beam(width=2, threshold=0.97), []
    counting = replace(
        classifier, patcher=None, logits=lambda pixels: batches.append(len(pixels)) or classifier.logits(pixels)
    )
    canvases = [make_canvas(patchwork(seed), classifier, masking) for seed in range(5)]
    results = explain_images(canvases, counting, beam, batch=16)

    expected = [plain_explanations(canvas, lambda pixels: model(pixels).logits, beam)[0] for canvas in canvases]
    for found in results, explain_images(canvases, classifier, beam, batch=4):
        assert [[msx.objects for msx in result.found] for result in found] == expected
    assert sum(batches) == sum(result.forward_passes for result in results)
    if masking == "black":
        assert any(len(objects) > 1 for found in expected for objects in found)
        assert max(batches) == 16


def test_a_masked_image_is_the_preprocessed_image_masked_by_hand_but_for_the_edges(resnet):
    _, classifier = resnet
    picture = patchwork(1)
    by_hand = np.asarray(picture.image) * np.isin(picture.labels, [1, 3])[..., None]
    expected = classifier.preprocess(Image.fromarray(by_hand))
    canvas = make_canvas(picture, classifier, "black")
    assert ((canvas.masked([0b101])[0] - expected).abs().amax(0) < 0.1).float().mean() > 0.85
    assert torch.equal(canvas.masked([0b111111])[0], classifier.preprocess(picture.image))


def test_objects_that_the_crop_cuts_off_are_not_searched(resnet):
    picture = patchwork(0, width=300)
    assert set(make_canvas(picture, resnet[1], "black").objects) == {
        picture.objects[label - 1] for label in np.unique(picture.labels[:, 150]) if label
    }


@pytest.mark.parametrize(("logits", "message"), [([[1.0, 2, 3]], "shape"), ([[1.0, float("nan")]], "not numbers")])
def test_bad_logits_are_named(resnet, logits, message):
    classifier = Classifier(classes=["a", "b"], preprocess=resnet[1].preprocess, logits=lambda _: torch.tensor(logits))
    with pytest.raises(UserError, match=message):
        explain_images([make_canvas(patchwork(0), classifier, "black")], classifier, Beam(), batch=4)
