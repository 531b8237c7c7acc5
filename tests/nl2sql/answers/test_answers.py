import pytest

from glare_ray.nl2sql.answers.answer import answer_parse
from glare_ray.nl2sql.answers.rewording import is_faithful
from glare_ray.nl2sql.recipe import Parse


@pytest.mark.parametrize(
    ("question", "said", "support"),
    [
        ("What percentage of bedroom images have bed?", "50% of the 4 bedroom images use bed (2 images)", ["b1", "b2"]),
        ("How many bedroom images lack lamp?", "2 of the 4 bedroom images do not use lamp (50%)", ["b2", "b4"]),
        ("Top 2 objects in bedroom", "are: bed (2, 50%) and lamp (2, 50%)", ["b1", "b2"]),
        ("Does stove appear in bedroom?", "No. In the explanations found, 0 of the 4 bedroom images", []),
        ("Among the bedroom images with bed, what share also have lamp?", "50% of the 2 bedroom images", ["b1"]),
    ],
)
def test_a_sentence_gives_the_figure_with_its_denominator_and_its_images(asker, question, said, support):
    answer = asker.ask(question)
    assert said in answer.answer
    assert [one.image_id for one in answer.support] == support


def test_a_name_that_the_database_lacks_is_refused_and_not_answered_with_zero(asker):
    sql = "SELECT pct(has(objects,'lamb')) FROM images"
    answer = answer_parse(asker.database, "?", Parse(sql=sql))
    assert (answer.status, answer.answer) == ("refused", "No explanation has an object 'lamb'. Did you mean 'lamp'?")
    assert asker.sql(sql).rows == [(0,)]


@pytest.mark.parametrize(
    ("reworded", "kept"),
    [
        ("50% of 4 bedroom images rely on a bed.", True),
        ("55% of 4 bedroom images rely on a bed.", False),
        ("50% of 4 kitchen images rely on a bed.", False),
        ("50% of 4 bedroom images do not use a bed.", False),
        ("4% of 50 bedroom images rely on a bed.", False),
    ],
)
def test_a_rewording_is_kept_only_if_it_states_the_same_facts(reworded, kept):
    assert is_faithful(reworded, "50% of the 4 bedroom images use bed.", ["bedroom", "kitchen", "bed"]) is kept


def test_the_parsers_own_reading_words_what_the_sql_does_not(asker):
    parse = Parse(sql="SELECT bool_and(has(objects,'bed')) FROM images", understood="Whether all images use bed.")
    assert answer_parse(asker.database, "?", parse).answer.endswith(", whether all images use bed: no.")


def test_a_later_place_in_a_ranking_is_not_called_the_highest(asker):
    sql = "SELECT object,count(*) FROM uses GROUP BY 1 ORDER BY 2 DESC,1 LIMIT 1 OFFSET 1"
    assert "highest first, skipping 1, are" in asker.sql(sql).answer
