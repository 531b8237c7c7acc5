"""Programs that compare with an average or with another group, each against plain Python."""

from collections import Counter
from statistics import mean

import pytest

from glare_ray.nl2sql.answers.answer import answer_parse
from glare_ray.nl2sql.grounded.calibration import program_sql
from glare_ray.nl2sql.grounded.program import ProgramError
from glare_ray.nl2sql.guard import run_query
from glare_ray.nl2sql.recipe import Parse
from glare_ray.nl2sql.vocabulary import Vocabulary


@pytest.fixture
def first_column(database):
    return lambda program: [row[0] for row in run_query(database, program_sql(program, Vocabulary.of(database))).rows]


@pytest.fixture
def images(database):
    return run_query(database, "SELECT class, confidence, objects FROM images").rows


def test_images_against_their_own_class_and_against_all(first_column, images):
    own = [confidence for name, confidence, _ in images if name == "kitchen"]
    assert first_column("count kitchen confidence > average") == [sum(one > mean(own) for one in own)]
    sizes = [len(objects) for name, _, objects in images if name == "kitchen"]
    overall = mean(len(objects) for *_, objects in images)
    assert first_column("count kitchen objects < overall") == [sum(size < overall for size in sizes)]


def test_objects_against_the_average_another_object_and_two_numbers(first_column, images):
    counts = Counter(one for name, _, objects in images if name == "bedroom" for one in objects)
    middle = counts.most_common()[len(counts) // 2][0]
    for bounds, holds in {
        "> average": lambda count: count > mean(counts.values()),
        f"> {middle}": lambda count: count > counts[middle],
        "> 3 having <= 15": lambda count: 3 < count <= 15,
    }.items():
        expected = {name for name, count in counts.items() if holds(count)}
        assert set() < expected < set(counts)
        assert set(first_column(f"objects bedroom having {bounds} all")) == expected


def test_classes_against_all_images_and_another_class(first_column, images):
    means = {name: mean(row[1] for row in images if row[0] == name) for name, *_ in images}
    overall, lowest = mean(row[1] for row in images), min(means, key=means.get)
    assert set(first_column("mean confidence by having > overall all")) == {x for x in means if means[x] > overall}
    assert set(first_column(f"mean confidence by having > {lowest} all")) == set(means) - {lowest}


def test_an_objects_place_counts_those_ahead_of_it(database, images):
    counts = Counter(one for name, _, objects in images if name == "bedroom" for one in objects)
    rows = run_query(database, program_sql("rank bedroom lamp", Vocabulary.of(database))).rows
    assert rows == [("lamp", 1 + sum(count > counts["lamp"] for count in counts.values()), counts["lamp"])]


@pytest.mark.parametrize("program", ["count kitchen confidence > average", "percent | lamp by having > overall all"])
def test_the_sentence_uses_the_parsers_reading_rather_than_quote_sql(database, program):
    parse = Parse(sql=program_sql(program, Vocabulary.of(database)), understood="Its own words.")
    sentence = answer_parse(database, "?", parse).answer
    assert "its own words" in sentence and "SELECT" not in sentence


@pytest.mark.parametrize(
    "program",
    ["objects bedroom having > kitchen all", "objects bedroom lamp having > lamp all", "count size > average"],
)
def test_a_comparison_that_means_nothing_is_an_error(first_column, program):
    with pytest.raises(ProgramError):
        first_column(program)
