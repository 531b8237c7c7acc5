"""Every method against Captum on the unmodified transformers model."""

import numpy as np
import pytest
import torch
from captum.attr import DeepLift, IntegratedGradients

from glare_ray.attribution.classifier import Classifier, margin
from glare_ray.attribution.loading import Checkpoint, load_network
from glare_ray.attribution.methods import attribute, paper_sums
from glare_ray.attribution.settings import Settings
from glare_ray.errors import UserError
from tests.attribution import tiny

TEXT = "These people are not unmotivated."


class Plain(torch.nn.Module):
    """The slow twin: `inputs_embeds`, one text, and F written out."""

    def __init__(self, family, labels=1, baseline="zero", target=-1):
        super().__init__()
        self.model = load_network(Checkpoint(str(tiny.folder(family, labels))))[0].eval()
        self.target, tokenizer = target, tiny.classifier(family, labels).tokenizer.backend
        table = self.model.get_input_embeddings().weight.detach()
        self.x = table[tokenizer(TEXT).input_ids][None]
        self.x0 = self.x.clone()
        choices = {"zero": 0, "mask": table[tokenizer.mask_token_id], "padding": table[tokenizer.pad_token_id]}
        self.x0[0, 1:-1] = choices.get(baseline, table.mean(0))

    def forward(self, embeddings):
        logits = list(self.model(inputs_embeds=embeddings).logits.T)
        own = logits.pop(self.target)
        return own - sum(logits) / max(1, len(logits))

    def captum(self, steps, method="gausslegendre", x0=None):
        found = IntegratedGradients(self).attribute(self.x, self.x0 if x0 is None else x0, n_steps=steps, method=method)
        return found[0, 1:-1].sum(-1).detach().numpy()


def ours(family="roberta", labels=1, **settings):
    return attribute(tiny.classifier(family, labels), [TEXT], Settings(**settings))[0]


def distance(found, expected):
    return np.abs(found - expected).sum() / np.abs(expected).sum()


@pytest.mark.parametrize("baseline", ["zero", "mask", "padding", "mean"])
@pytest.mark.parametrize(("family", "labels"), [("roberta", 1), ("bert", 3), ("distilbert", 2), ("electra", 2)])
def test_equals_captum_on_the_same_nodes(family, labels, baseline):
    plain, found = (
        Plain(family, labels, baseline),
        ours(family, labels, baseline=baseline, steps=20, rule="gauss-legendre"),
    )
    assert distance(found.integral.attributions, plain.captum(20)) < 1e-4
    assert found.score == pytest.approx(plain(plain.x).item(), abs=1e-5)
    assert found.baseline_score == pytest.approx(plain(plain.x0).item(), abs=1e-5)


def test_equation_3_and_the_trapezoid_equal_captum_reweighted():
    plain = Plain("roberta")
    # Captum's trapezoid has these 11 nodes, with weights of 1/11 that are halved at the ends.
    trapezoid, ends = plain.captum(11, "riemann_trapezoid") * 11 / 10, 4 * plain.captum(2, "riemann_trapezoid")
    assert distance(ours(steps=10, rule="trapezoid").integral.attributions, trapezoid) < 1e-4
    assert distance(ours(steps=10).integral.attributions, trapezoid + ends / 20) < 1e-4
    assert ours(steps=10).integral.evaluations == 11


@pytest.mark.parametrize("target", [0, "0", "LABEL_0"])
def test_a_target_by_number_or_name(target):
    found = ours("bert", 3, target=target, steps=20, rule="gauss-legendre")
    assert distance(found.integral.attributions, Plain("bert", 3, target=0).captum(20)) < 1e-4


def test_an_unknown_target_is_named():
    with pytest.raises(UserError, match=r"no label 'LABEL_9'\. Did you mean"):
        ours("bert", 3, target="LABEL_9")


def test_margin_is_the_logit_minus_the_mean_of_the_others():
    assert margin(torch.tensor([[1.0, 2.0, 6.0]]), torch.tensor([1])).item() == -1.5


@pytest.mark.parametrize(("family", "labels"), [("roberta", 1), ("bert", 3), ("distilbert", 2)])
def test_the_default_is_within_its_tolerance(family, labels):
    found = ours(family, labels).integral
    assert distance(found.attributions, Plain(family, labels).captum(1000, "riemann_middle")) < 0.01
    assert found.estimated_error <= 0.01 and not found.hit_budget


def test_an_encoder_decoder_moves_both_copies_of_the_text():
    model = tiny.classifier("bart", 3)
    (found,) = attribute(model, [TEXT], Settings(baseline="mask"))
    ids = torch.tensor([model.tokenizer.encode(TEXT).ids])
    ids[0, 1:-1] = model.tokenizer.backend.mask_token_id
    (logits,) = model.model(input_ids=ids).logits
    assert found.baseline_score == pytest.approx((logits[2] - logits[:2].mean()).item(), abs=1e-5)
    assert found.integral.attributions.sum() == pytest.approx(found.score - found.baseline_score, rel=0.01)


def test_sequential_ig_equals_one_captum_run_per_token():
    plain, expected = Plain("roberta", baseline="mask"), []
    for position in range(1, plain.x.shape[1] - 1):
        x0 = plain.x.clone()
        x0[0, position] = plain.x0[0, position]
        expected.append(plain.captum(40, x0=x0)[position - 1])
    for settings in ({}, {"steps": 40, "rule": "gauss-legendre"}):
        assert distance(ours(method="sequential", baseline="mask", **settings).integral.attributions, expected) < 1e-4


@pytest.mark.filterwarnings("ignore:Setting forward, backward hooks")
@pytest.mark.parametrize(("family", "labels"), [("roberta", 1), ("bert", 3), ("distilbert", 2)])
def test_deeplift_equals_captum(family, labels):
    plain = Plain(family, labels)
    expected = DeepLift(plain).attribute(plain.x.requires_grad_(), plain.x0)[0, 1:-1].sum(-1).detach().numpy()
    assert distance(ours(family, labels, method="deeplift").integral.attributions, expected) < 1e-4


def test_gradient_shap_is_seeded_and_tends_to_ig():
    np.random.seed(7)
    first, other = (ours(method="gradient-shap", seed=seed).integral.attributions for seed in (1, 2))
    assert np.random.rand() == np.random.RandomState(7).rand()
    among = attribute(tiny.classifier(), ["Another.", TEXT], Settings(method="gradient-shap", seed=1))[1]
    assert np.array_equal(first, among.integral.attributions) and not np.allclose(first, other)
    assert (
        distance(ours(method="gradient-shap", samples=1500).integral.attributions, ours().integral.attributions) < 0.1
    )


@pytest.mark.parametrize(("family", "labels"), [("roberta", 1), ("distilbert", 2)])
def test_padded_batches_of_several_texts_equal_single_texts(family, labels, monkeypatch):
    model, texts = tiny.classifier(family, labels), [TEXT, "Go.", "", "We built it in a day."]
    alone = [attribute(model, [text], Settings(steps=5))[0] for text in texts]
    monkeypatch.setattr(Classifier, "batches", lambda _, lengths: [list(range(len(lengths)))])
    for one, together in zip(alone, attribute(model, texts, Settings(steps=5)), strict=True):
        assert together.integral.attributions == pytest.approx(one.integral.attributions, abs=1e-5)
        assert together.score == pytest.approx(one.score, abs=1e-5)


def test_batches_are_bounded_whatever_the_work():
    model, lengths = tiny.classifier(), [12] * 500 + [7] * 500 + [600]
    batches = list(model.batches(lengths))
    assert sorted(index for batch in batches for index in batch) == list(range(len(lengths)))
    assert all(len(batch) == 1 or len(batch) * lengths[batch[0]] <= 384 for batch in batches)


@pytest.mark.parametrize(("family", "labels"), [("roberta", 1), ("distilbert", 2)])
def test_shared_sums_equal_the_direct_ones(family, labels):
    (sums,) = paper_sums(tiny.classifier(family, labels), [TEXT], Settings(), [50, 300], 0.001)
    for steps, found in zip([50, 300], sums, strict=True):
        assert distance(found.attributions, ours(family, labels, steps=steps).integral.attributions) < 0.001


def test_a_model_with_no_trained_head_is_refused(tmp_path):
    model = tiny.classifier("electra", 2)
    model.model.base_model.save_pretrained(tmp_path)
    model.tokenizer.backend.save_pretrained(tmp_path)
    with pytest.raises(UserError, match="not a trained classifier"):
        Classifier(Checkpoint(str(tmp_path)))
