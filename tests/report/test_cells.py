import re

import pytest

from glare_ray.attribution.display import Explanation, to_html
from glare_ray.report.cells import coloured


@pytest.mark.parametrize("value", [1.0, -1.0])
def test_a_word_has_the_colour_that_explain_gives_it(value):
    word = {"word": "Go", "start": 0, "end": 2, "attribution": value, "shown": value, "group": 0}
    quality = {"evaluations": 17, "estimated_error": 0.0, "hit_budget": False}
    one = Explanation(
        text_id=0, segment=0, text="Go", score=value, baseline_score=0, tokens=[], words=[word], **quality
    )
    reported, explained = (
        re.findall(r"rgba?\((\d+), ?(\d+), ?(\d+)", page)[-1]
        for page in (coloured("Go", [word | {"value": value}]), to_html([one]))
    )
    assert reported == explained
