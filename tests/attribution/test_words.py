"""From tokens to what is shown: alignment, groups, scaling and deletion."""

import numpy as np
import pytest

from glare_ray.attribution.faithfulness import approximation_error, faithfulness, keep_words, top_count
from glare_ray.attribution.methods import Attribution, attribute
from glare_ray.attribution.plausibility import captured, polished
from glare_ray.attribution.quadrature import Integral
from glare_ray.attribution.rendering import render
from glare_ray.attribution.settings import Settings
from glare_ray.attribution.words import align, parse, word_spans
from tests.attribution import tiny

AWKWARD = [
    "We won 🎉👩‍👩‍👧!",
    "Café naïve, cafe\u0301, İstanbul 中文.",
    "<s> <mask> </s> <pad> [CLS] [MASK] [SEP]",
    "<b>5% & $x_1$</b> \\emph{a}",
    "",
    " \n ",
    "Go",
    "  I can't,\t\tcannot  stop ",
    "zero\u200bwidth\x00\x85",
]


@pytest.mark.parametrize("family", tiny.FAMILIES)
def test_awkward_texts_lose_nothing(family):
    model = tiny.classifier(family, 2)
    backend = model.tokenizer.backend
    for result in attribute(model, AWKWARD, Settings()):
        values, words = result.integral.attributions, render(result, grouped=False)
        change = result.score - result.baseline_score
        assert values.sum() == pytest.approx(change, abs=0.01 * np.abs(values).sum() + 1e-6)
        assert sum(word["attribution"] for word in words) == pytest.approx(values.sum())
        assert "".join("".join(word["word"] for word in words).split()) == "".join(result.text.split())
        assert all(0 <= start <= end <= len(result.text) for start, end in result.offsets)
        own = model.tokenizer.encode(result.text).ids[1:-1]
        assert len(own) == len(values) and not set(own) & (set(backend.all_special_ids) - {backend.unk_token_id})


@pytest.mark.parametrize("family", tiny.FAMILIES)
@pytest.mark.parametrize("method", ["ig", "sequential", "deeplift", "gradient-shap"])
def test_a_text_that_equals_its_baseline(family, method, monkeypatch):
    model = tiny.classifier(family, 2)
    encoding = model.tokenizer.encode("a")
    monkeypatch.setattr(model, "baseline", lambda _: model.embed(model.pad([encoding.ids])[0])[0, 1])
    (result,) = attribute(model, ["a"], Settings(method=method))
    assert result.integral.attributions == pytest.approx([0], abs=1e-6) and not result.integral.hit_budget
    assert approximation_error(0, result.score, result.baseline_score) is None


def test_tokens_are_summed_shared_or_passed_on():
    words = word_spans("un  cannot")  # un, can, not
    tokens = [(0, 1), (1, 2), (3, 3), (4, 10)]
    assert align(tokens, np.array([1.0, 2, 4, 8]), words).tolist() == [3, 8, 4]


def rendered(text, values, score):
    result = Attribution(text, word_spans(text), score, 0.0, Integral(np.array(values, dtype=float), 0))
    return render(result, grouped=True)


@tiny.needs_parser
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("These people are not lazy at all !", ["are not lazy"]),
        ("They shut down the plant.", ["shut down"]),
        ("She has never been defeated.", ["never been defeated"]),
        ("He did not give up and is not lazy.", ["not give up", "is not lazy"]),
        ("We will not never give up.", ["not never give up"]),
    ],
)
def test_groups_count_each_word_once(text, expected):
    count = len(word_spans(text))
    words, groups = rendered(text, [1] * count, 0.6), {}
    for word in words:
        groups.setdefault(word["group"], []).append(word["word"])
    assert [" ".join(group) for group in groups.values() if len(group) > 1] == expected
    assert polished(words, 0.6) == pytest.approx([0.6 / count] * count)
    assert len(parse(text, word_spans(text))) == count


@tiny.needs_parser
@pytest.mark.parametrize("sign", [1, -1])
def test_groups_are_summed_before_signs_are_compared(sign):
    words = rendered("People are not lazy today", sign * np.array([-1, 0, 6, -2, 1]), sign * 0.8)
    assert [sign * word["shown"] for word in words] == pytest.approx([0, 0.8, 0.8, 0.8, 0.2])
    found = captured(polished(words, sign * 0.8), np.array([True, False, False, False, True]))
    expected = {"highlight": 0.16, "maximum": 0.64 * 2 / 3, "random": 0.32}
    assert found == pytest.approx({"highlight_fraction": 0.4} | {key: sign * value for key, value in expected.items()})


@tiny.needs_parser
@pytest.mark.parametrize("score", [0.5, 0.0])
def test_nothing_is_shown_when_no_word_agrees_with_the_score(score):
    words = rendered("Bad day", [-1, -2], score)
    assert [word["shown"] for word in words] == polished(words, score).tolist() == [0, 0]


def test_deleting_words_keeps_the_others_apart():
    text = "A slow-moving film, sadly."
    words = word_spans(text)
    assert keep_words(text, words, [0, 1, 3, 4, 7]) == "A slow moving film."
    assert keep_words(text, words, [3, 1, 2]) == "slow-moving"
    assert keep_words(text, words, []) == ""
    assert [top_count(*case) for case in ((0.28, 25), (0.1, 3), (0, 3), (1, 3))] == [7, 1, 0, 3]


def test_equations_4_to_6():
    model, text = tiny.classifier(), "We built a bridge"

    def score(text):
        return model.model(**model.tokenizer.backend(text, return_tensors="pt")).logits.item()

    result = Attribution(text, word_spans(text), score(text), 0, Integral(np.array([0.1, -0.9, 0.0, 0.5]), 0))
    ((ranked, control),) = faithfulness(model, [result], [0.3], 0, seed=0)
    assert ranked["comprehensiveness"] == pytest.approx(abs(score(text) - score("We a")), abs=1e-6)
    assert ranked["sufficiency"] == pytest.approx(abs(score(text) - score("built bridge")), abs=1e-6)
    assert (ranked["ranking"], control["ranking"]) == ("attribution", "random")
    assert approximation_error(1.5, score=3, baseline_score=1) == 0.25
