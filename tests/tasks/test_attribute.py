import pytest

from glare_ray.errors import UserError
from glare_ray.tasks.attribute import Attribute
from glare_ray.tasks.count_lengths import CountLengths
from glare_ray.tasks.sample_paths import SamplePaths
from tests.attribution import tiny
from tests.tasks.trial import run_trial

TEXTS = "id,text\n1,We never gave up.\n2,\n3,A dull day\n"


@pytest.fixture
def inputs(tmp_path):
    return {"model": tiny.model(), "texts": tiny.data(tmp_path / "texts.csv", TEXTS)}


def values(row):
    return [token["attribution"] for token in row["tokens"]]


def test_golden(tmp_path, inputs):
    tables, _ = run_trial(Attribute(), tmp_path / "a", **inputs, fractions=[0.5])
    first, empty, _ = tables["attributions"]
    deletions = [row[key] for row in tables["faithfulness"][:2] for key in ("comprehensiveness", "sufficiency")]
    found = [first["score"], first["baseline_score"], *values(first), *deletions]
    assert (Attribute.version, found) == (
        1,
        pytest.approx(
            [0.43058, 0.3264, -0.04676, 0.05777, -0.08315, -0.03077, 0.2071, 0.87345, 0.07841, 0.61578, 0.46225],
            abs=1e-4,
        ),
    )
    assert (empty["text_id"], empty["tokens"], empty["approximation_error"]) == (1, [], None)


def test_an_overlong_text_becomes_rows_with_their_own_scores(tmp_path):
    text = " ".join(f"We built bridge number {number} in a day." for number in range(9))
    texts = tiny.data(tmp_path / "long.txt", text)
    rows = run_trial(Attribute(), tmp_path / "a", model=tiny.model(), texts=texts, steps=2)[0]["attributions"]
    assert "".join(row["text"] for row in rows) == text
    assert [(row["text_id"], row["segment"]) for row in rows] == [(0, 0), (0, 1), (0, 2)]
    assert len({row["score"] for row in rows}) == 3


def test_sampled_paths_give_the_direct_result(tmp_path, inputs):
    tables, paths = run_trial(SamplePaths(), tmp_path / "p", "sample-paths", **inputs, step_counts=[50, 300])
    assert (SamplePaths.version, tables["path_sums"][0]["attributions"]) == (
        1,
        pytest.approx([-0.04746, 0.05924, -0.08521, -0.02948, 0.21184], abs=1e-4),
    )
    direct, shared = (
        run_trial(Attribute(), tmp_path / "a", **inputs, baseline="mask", steps=300, paths=source)[0]["attributions"]
        for source in (None, paths)
    )
    assert [values(row) for row in shared] == [pytest.approx(values(row), abs=1e-4) for row in direct]
    assert shared[0]["evaluations"] < direct[0]["evaluations"] == 301
    for change in ({"steps": 100}, {"steps": 50, "model": tiny.model("bert", 2)}, {"steps": "adaptive"}):
        with pytest.raises(UserError, match=r"did not sample|Eq. 3 only"):
            run_trial(Attribute(), tmp_path / "b", **inputs | change, paths=paths)


def test_a_missing_column_is_found_before_the_run(tmp_path, inputs):
    with pytest.raises(UserError, match="no column 'txt'"):
        Attribute().check(Attribute.params(**inputs, column="txt"))


def test_the_report_has_figures_1_to_7(tmp_path, inputs):
    grid = [{"baseline": baseline, "steps": steps} for baseline in ("zero", "mask") for steps in (5, 10)]
    grid += [{"method": "sequential"}]
    trials = {
        str(i): run_trial(Attribute(), tmp_path / str(i), "attribute", **inputs, **one)[1] for i, one in enumerate(grid)
    }
    lengths, trials["lengths"] = run_trial(CountLengths(), tmp_path / "n", "count-lengths", **inputs, min_tokens=1)
    assert (CountLengths.version, [tuple(row.values()) for row in lengths["text_lengths"]]) == (
        1,
        [(0, 1, 0), (3, 1, 1), (5, 1, 1)],
    )
    tables = tiny.report("words", trials)
    assert len(tables) == 9 and all(tables.values())
    choices = [row["choice"] for row in next(rows for name, rows in tables.items() if "differences" in name)]
    assert choices == ["baseline mask", "method sequential", "random words", "steps 5"]


def test_the_report_keeps_models_apart(tmp_path, inputs):
    trials = {
        family: run_trial(Attribute(), tmp_path / family, "attribute", **inputs | {"model": tiny.model(family, 2)})[1]
        for family in ("bert", "roberta")
    }
    summary = next(iter(tiny.report("words", trials).values()))
    assert [row["data"] for row in summary] == ["texts.csv (model=bert)", "texts.csv (model=roberta)"]
