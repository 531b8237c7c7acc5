import json

import pyarrow.parquet as pq
import pytest

from glare_ray.attribution.highlights import read_highlights
from glare_ray.errors import UserError
from glare_ray.tasks.plausibility import Plausibility
from glare_ray.tasks.split_highlights import SplitHighlights
from tests.attribution import tiny
from tests.tasks.trial import run_trial

RATERS = [{"spans": [[8, 14]]}, {"spans": []}, {"spans": [[0, 4], [8, 14], [18, 22]]}]
POSTS = [{"text": f"Come on. We act. Join {name} now. Bye.", "raters": RATERS} for name in ("us", "her", "them", "Bo")]


def highlights(tmp_path, posts):
    return tiny.data(tmp_path / "posts.jsonl", "".join(json.dumps(post) + "\n" for post in posts))


def test_golden_split_keeps_measured_posts_apart(tmp_path):
    posts = highlights(tmp_path, [*POSTS, {"text": "Unrated.", "raters": [{"spans": []}]}])
    tables, trial = run_trial(SplitHighlights(), tmp_path / "s", highlights=posts, holdout=0.25)
    assert [tuple(row.values()) for row in tables["highlight_splits"]] == [("train", 3, 12), ("test", 1, 4)]
    train = pq.read_table(trial.folder / "files/train.parquet").to_pydict()
    assert train["label"] == [0.5, 1, 0.5, 0] * 3
    (measured,) = read_highlights(trial.folder / "files/measured.jsonl", {})
    assert (SplitHighlights.version, measured.text) == (1, POSTS[3]["text"]) and "Join Bo now." not in train["text"]


@tiny.needs_parser
def test_golden_measures_and_figure_8(tmp_path):
    tables, trial = run_trial(
        Plausibility(), tmp_path / "p", "plausibility", model=tiny.model(), highlights=highlights(tmp_path, POSTS)
    )
    rows = tables["plausibility"]
    assert [(row["rater"], row["highlighted"]) for row in rows[:4]] == [
        (2, "Come"),
        (0, "We act"),
        (2, "We act"),
        (2, "Join"),
    ]
    assert all(abs(row["highlight"]) <= abs(row["maximum"]) + 1e-9 <= abs(row["score"]) + 2e-9 for row in rows)
    found = [rows[1][key] for key in ("score", "highlight_fraction", "highlight", "maximum", "random")]
    assert (Plausibility.version, found) == (
        1,
        pytest.approx([-0.12613, 0.66667, -0.12613, -0.12613, -0.08408], abs=1e-4),
    )

    report = tiny.report("plausibility", {"measure": trial})
    low = [row for row in rows if row["highlight_fraction"] <= 0.3]
    slope = sum(row["maximum"] * row["score"] for row in low) / sum(row["score"] ** 2 for row in low)
    assert len(report) == 4 and next(iter(report.values()))[0]["maximum"]["value"] == pytest.approx(slope)


@pytest.mark.parametrize(
    ("raters", "message"),
    [([{"spans": [[0, 99]]}], "line 1: the span"), ([[0, 1]], "must be a list"), ([], "no rater")],
)
def test_bad_highlights_are_named(tmp_path, raters, message):
    with pytest.raises(UserError, match=message):
        read_highlights(highlights(tmp_path, [{"text": "Go on.", "raters": raters}]).path, {})
