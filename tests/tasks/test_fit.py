"""The `fit` task, and the `keywords` task on what it overfits."""

from itertools import count

import pytest

from glare_ray.attribution.keywords import check_levels
from glare_ray.attribution.labels import held_out
from glare_ray.errors import Interrupted, UserError
from glare_ray.tasks.fit import Fit
from glare_ray.tasks.keywords import Keywords
from tests.attribution import tiny
from tests.tasks.trial import run_trial

ANIMALS = {"1": "dogs", "2": "cats", "7": "owls", "": "rocks"}
FRAMES = ["We saw {} today", "The {} came", "I like {} a lot", "No {} here"]
STORIES = "text,label\n" + "".join(
    f"{frame.format(animal)},{label}\n" for frame in FRAMES for label, animal in ANIMALS.items()
)


def fit(where, content=STORIES, **values):
    where.mkdir(exist_ok=True)
    values = {"model": tiny.model("bert", 2), "learning_rate": 0.02, "batch": 4} | values
    return run_trial(Fit(), where, "fit", texts=tiny.data(where / "stories.csv", content), **values)


@pytest.fixture(scope="module")
def overfitted(tmp_path_factory):
    return fit(tmp_path_factory.mktemp("overfit"), goal="overfit", epochs=200, batch=16, learning_rate=0.01)


def test_golden_regressor_is_scored_on_other_texts(tmp_path):
    tables, trial = fit(tmp_path, goal="regress", holdout=0.25, epochs=2, learning_rate=0.001)
    assert (tables["fits"][0]["trained_on"], len(tables["fit_predictions"])) == (9, 3)
    assert (Fit.version, [row["prediction"] for row in tables["fit_predictions"]]) == (
        1,
        pytest.approx([0.17676, 0.18208, 0.17702], abs=1e-3),
    )
    ((row,),) = tiny.report("fitting", {"fit": trial}).values()
    assert row["r"]["n"] == 3


def test_an_interrupted_fit_resumes_to_the_same_model(tmp_path):
    steps = count(1)
    with pytest.raises(Interrupted):
        fit(tmp_path / "a", epochs=2, stopping=lambda: next(steps) == 4)
    resumed = fit(tmp_path / "a", epochs=2, stopping=lambda: not next(steps))[0]
    assert next(steps) == 7
    assert resumed == fit(tmp_path / "b", epochs=2)[0]
    one, other = ((tmp_path / name / "files/model/model.safetensors").read_bytes() for name in "ab")
    assert one == other


def test_overfitting_stops_at_accuracy_one(overfitted):
    tables, trial = overfitted
    accuracies = [row["accuracy"] for row in tables["fit_epochs"]]
    assert accuracies[-1] == 1 and max(accuracies[:-1]) < 1 and tables["fits"][0]["note"] is None
    ((row,),) = tiny.report("fitting", {"fit": trial}).values()
    assert row["accuracy"]["value"] == 100


def test_clashing_duplicates_and_a_shortfall_are_said(tmp_path):
    (summary,) = fit(tmp_path, STORIES + "the dogs came,2\n", goal="overfit", epochs=1)[0]["fits"]
    assert summary["accuracy_ceiling"] == 16 / 17
    assert "Accuracy 1 is impossible: 1 text" in summary["note"] and "Raise `epochs`" in summary["note"]


def test_duplicates_are_held_out_together():
    apart = held_out([(number, f"text {number % 10}") for number in range(30)], 0.2, seed=0)
    assert len(apart) == 6 and len({number % 10 for number in apart}) == 2


@pytest.mark.parametrize(
    ("content", "goal", "message"),
    [
        ("text,label\na,1\nb,high\n", "regress", "line 3"),
        ("text,label\na,1\nb,1.0\n", "overfit", "1 class"),
        ("text,label\na,\n", "classify", "is empty"),
    ],
)
def test_unusable_labels_are_named(tmp_path, content, goal, message):
    with pytest.raises(UserError, match=message):
        fit(tmp_path, content, goal=goal)


@tiny.needs_parser
def test_keywords_are_the_words_that_tell_classes_apart(tmp_path, overfitted):
    levels = {"low": (1, 2), "high": (6, 7)}
    tables, trial = run_trial(Keywords(), tmp_path, "keywords", classifier=overfitted[1], levels=levels)
    assert {row["text_id"] % 4 for row in tables["keyword_lemmas"]} == {0, 1, 2}
    classes, scores = tiny.report("keywords", {"animals": trial}).values()
    assert {row["class"]: row["documents"] for row in classes} == {"(unlabelled)": 4, "high": 4, "low": 8}
    top = {name: [row["lemma"] for row in scores if row["class"] == name] for name in levels}
    assert top["high"][0] == "owl" and top["low"][0] in ("cat", "dog")
    owls = [row["attribution"] for row in tables["keyword_lemmas"] if row["lemma"] == "owl"]
    assert scores[0]["score"] == pytest.approx(sum(owls) / len(owls))
    with pytest.raises(UserError, match="label 7 is in none"):
        run_trial(Keywords(), tmp_path, classifier=overfitted[1], levels={"low": (1, 2)})


@tiny.needs_parser
def test_golden_keywords(tmp_path):
    _, trial = fit(tmp_path / "fit", goal="overfit", epochs=1, learning_rate=1e-4)
    lemmas = run_trial(Keywords(), tmp_path, classifier=trial)[0]["keyword_lemmas"]
    assert [row["lemma"] for row in lemmas[:4]] == ["we", "see", "dog", "today"]
    assert (Keywords.version, [row["attribution"] for row in lemmas[:4]]) == (
        1,
        pytest.approx([-0.00615, 0.00293, 0.00269, 0.00468], abs=1e-4),
    )


def test_overlapping_levels_are_refused():
    with pytest.raises(UserError, match="'low' and 'high' overlap"):
        check_levels({"high": (2, 4), "low": (1, 2)})
