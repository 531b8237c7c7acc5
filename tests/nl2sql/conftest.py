from functools import cache

import pytest

from glare_ray.explanations.database import Database
from glare_ray.explanations.synthetic import synthetic_explanations
from tests.nl2sql.tiny import VOCABULARY, tiny_model


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """The folder of a tiny model of the given family."""
    return cache(lambda family="llama": str(tiny_model(tmp_path_factory.mktemp(family), family)))


@pytest.fixture(scope="session")
def explanation_rows():
    return synthetic_explanations(VOCABULARY.classes, (*VOCABULARY.objects, "o'clock", "rug", "towel", "vase"), 90)


@pytest.fixture(scope="session")
def database(explanation_rows):
    with Database.from_rows(explanation_rows) as opened:
        yield opened
