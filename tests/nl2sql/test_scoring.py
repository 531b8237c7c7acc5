from contextlib import closing

import pytest

from glare_ray.nl2sql.recipe import Parse
from glare_ray.nl2sql.scoring import Scorer

RANKING = "SELECT object, count(*) n FROM uses GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 4"
NONE = "SELECT count(*) FROM images WHERE len(objects) > 8"


@pytest.fixture(scope="module")
def scorer(database):
    with closing(Scorer(database)) as opened:
        yield opened


@pytest.mark.parametrize(
    ("gold", "written", "expected"),
    [
        (RANKING, "SELECT count(*), object, 1 FROM uses GROUP BY 2 ORDER BY 1 DESC, 2 LIMIT 4", "relaxed strict"),
        (RANKING, f"SELECT * FROM ({RANKING}) ORDER BY n", "relaxed"),
        (RANKING, RANKING.replace("LIMIT 4", "LIMIT 2"), "relaxed"),
        (RANKING, RANKING.replace("count(*)", "2 * count(*)"), "partial"),
        ("SELECT count(*) FROM images", "SELECT 1.009 * count(*) FROM images", "relaxed"),
        ("SELECT count(*) FROM images", "SELECT 1.02 * count(*) FROM images", ""),
        (NONE, "SELECT 0", "relaxed"),  # Right by chance on sparse data, which strict match sees through.
        ("SELECT DISTINCT class FROM images ORDER BY 1", "SELECT class FROM uses GROUP BY 1", "relaxed strict"),
    ],
)
def test_matches(scorer, gold, written, expected):
    score = scorer.score(gold, Parse(sql=written))
    assert " ".join(name for name in ("relaxed", "strict", "partial") if getattr(score, name)) == expected


def test_a_bad_query_is_a_scored_failure_with_its_reason(scorer):
    score = scorer.score(RANKING, Parse(sql="DROP TABLE images"))
    assert (score.fenced, score.parsed, score.executed, score.relaxed) == (True, True, False, False)
    assert score.reason == "Only a SELECT query may run."


def test_a_refusal_is_right_only_where_there_is_no_answer(scorer):
    refusal = Parse(sql=None, refused=True)
    assert scorer.score("", refusal).strict
    assert not scorer.score(RANKING, refusal).strict
    assert not scorer.score("", Parse(sql=RANKING)).strict


@pytest.mark.parametrize(
    ("sql", "sane"), [(RANKING, True), ("SELECT -1", False), ("SELECT 'unicorn' AS object", False)]
)
def test_sanity(scorer, sql, sane):
    assert scorer.score(RANKING, Parse(sql=sql)).sane is sane
