from collections import Counter
from typing import get_args

import pytest

from glare_ray.nl2sql.baselines import RegexParser
from glare_ray.nl2sql.guard import run_query
from glare_ray.nl2sql.matching import is_trivial
from glare_ray.nl2sql.questions import sets
from glare_ray.nl2sql.questions.perturbations import Perturbation
from glare_ray.nl2sql.questions.templates import TRAINING_PAIRS, generate, normalised, question_types
from glare_ray.nl2sql.vocabulary import Vocabulary, open_explanations
from glare_ray.sweep.catalog import Catalog


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    with open_explanations(Catalog(tmp_path_factory.getbasetemp()).data("sample-explanations").path, {}) as database:
        yield database


@pytest.fixture(scope="module")
def fresh(sample):
    return sets.fresh(sample)


def test_fresh_has_the_proportions_of_table_5_and_mostly_something_to_say(sample, fresh):
    counts, published = Counter(question.type for question in fresh), question_types()
    total = sum(kind.count for kind in published.values())
    assert (len(published), len({question.text for question in fresh})) == (24, 500)
    assert all(abs(counts[name] - 500 * kind.count / total) < 1 for name, kind in published.items())
    assert sum(not is_trivial(run_query(sample, question.sql)) for question in fresh) >= 400
    assert sets.fresh(sample) == fresh


def test_no_test_question_is_a_training_question(sample, fresh):
    vocabulary = Vocabulary.of(sample)
    trained = {normalised(question.text) for question in generate(vocabulary, TRAINING_PAIRS, "training")}
    asked = [*fresh, *sets.out_of_distribution(sample)]
    for kind in get_args(Perturbation):
        changed = sets.perturbed(fresh, kind, vocabulary)
        assert len(changed) > 100
        assert all(one.text != fresh[number].text and one.sql == fresh[number].sql for number, one in changed.items())
        asked += changed.values()
    assert not trained & {normalised(question.text) for question in asked}


def test_ood_has_the_papers_sizes(glare_data):
    with open_explanations(glare_data / "ade20k/explanations.csv", {}) as database:
        questions = sets.out_of_distribution(database)
        assert all(run_query(database, question.sql).columns for question in questions)
    assert Counter(sets.ood_part(question.type) for question in questions) == {"rephrasings": 182, "constructs": 118}


def test_the_regex_baseline_knows_the_wordings_that_models_train_on(sample):
    vocabulary = Vocabulary.of(sample)
    questions = generate(vocabulary, 1000, "validation")
    parses = RegexParser().parse([question.text for question in questions], vocabulary)
    assert sum(parse.sql == question.sql for parse, question in zip(parses, questions, strict=True)) >= 980
