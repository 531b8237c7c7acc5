from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glare_ray.attribution.corpus import Selection, choose, prepare, split
from glare_ray.attribution.preparation import MAX_CHARACTERS, check_text, clean, normalize, sample_evenly
from glare_ray.errors import UserError
from tests.attribution import tiny

PIECES = st.sampled_from(["We tried. ", "unmotivated ", "🎉", "é", "\n", "  ", "x7", "<mask>", "中"])


@pytest.mark.parametrize("family", tiny.FAMILIES)
@settings(max_examples=15)
@given(parts=st.lists(st.tuples(PIECES, st.integers(1, 50)), max_size=4))
def test_segments_cover_the_text_and_fit_the_model(family, parts):
    tokenizer, text = tiny.classifier(family, 2).tokenizer, "".join(piece * count for piece, count in parts)
    found = split(text, tokenizer)
    assert "".join(part["text"] for part in found) == text
    assert all(text.startswith(part["text"], part["start"]) for part in found)
    assert all(len(tokenizer.encode(part["text"]).ids) <= 40 == tokenizer.limit for part in found)


@pytest.mark.parametrize("family", tiny.FAMILIES)
def test_a_long_text_is_cut_between_sentences(family):
    found = split("We built the long bridge in a day. " * 10, tiny.classifier(family, 2).tokenizer)
    assert [part["text"].count("We built the long bridge in a day.") for part in found] == [4, 4, 2]


def test_cleaning():
    assert clean("@ann  Go <br />team 🎉 a@b.org, https://t.co/x #win's") == "Go team a@b.org, #win's"
    assert normalize(" It’s  cafÃ©\n") == "It's café"


def test_preparation_and_selection():
    selection = Selection(min_tokens=3).over(
        {"sample": {"sentences": True, "remove": ["¶"], "clean": True, "min_tokens": 9}}
    )
    rows = prepare(["Go. We ¶ tried.", "", "It works."], tiny.classifier().tokenizer, selection)
    assert [(row["text_id"], row["segment"], row["text"]) for row in choose(rows, selection)] == [
        (0, 1, "We tried."),
        (2, 0, "It works."),
    ]
    with pytest.raises(UserError, match="Widen"):
        choose(rows, Selection(min_tokens=30))
    with pytest.raises(UserError, match=r"layout\.sample\.limt"):
        Selection().over({"sample": {"limt": 3}})
    with pytest.raises(UserError, match="seed belongs to the task"):
        Selection().over({"sample": {"seed": 3}})


def test_sampling_is_even_seeded_and_nested():
    items = [(kind, number) for kind, count in enumerate([50, 20, 1]) for number in range(count)]

    def sample(limit, seed=0):
        return sample_evenly(items, lambda item: item[0], per_kind=5, limit=limit, seed=seed)

    assert Counter(kind for kind, _ in sample(None)) == {0: 5, 1: 5, 2: 1}
    assert Counter(kind for kind, _ in sample(7)) == {0: 3, 1: 3, 2: 1}
    assert set(sample(7)) < set(sample(None)) and sample(7) == sample(7) != sample(7, seed=1)


@pytest.mark.parametrize(
    ("text", "message"), [("a" * (MAX_CHARACTERS + 1), "over the limit"), ("\udce9", "UTF-8")], ids=["long", "bytes"]
)
def test_unusable_texts_are_refused(text, message):
    with pytest.raises(UserError, match=message):
        check_text(text, "The text")
