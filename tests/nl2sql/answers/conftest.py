import pytest

from glare_ray.asking import Asker

EXPLANATIONS = """image_id,class,true_class,confidence,objects
b1,bedroom,bedroom,0.95,bed|wall
b1,bedroom,bedroom,0.95,bed|lamp
b2,bedroom,bedroom,0.9,bed
b3,bedroom,kitchen,0.5,lamp
b4,bedroom,bedroom,0.7,
k1,kitchen,kitchen,0.8,stove|wall
k2,kitchen,kitchen,0.6,sink
"""


@pytest.fixture(scope="session")
def explanations(tmp_path_factory):
    path = tmp_path_factory.mktemp("answers") / "explanations.csv"
    path.write_text(EXPLANATIONS)
    return path


@pytest.fixture(scope="module")
def asker(explanations):
    with Asker(explanations, parser="regex") as opened:
        yield opened
