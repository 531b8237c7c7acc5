import re
from dataclasses import replace

from glare_ray.attribution.display import Explanation, Explanations, to_terminal

TEXT = '<img src=x onerror="alert(1)"> \x1b[2J \\input{a} 5% & $b_^~#'
WORDS = [
    {"word": found[0], "start": found.start(), "end": found.end(), "attribution": -1.0, "shown": -0.5, "group": number}
    for number, found in enumerate(re.finditer(r"\S+", TEXT))
]
ONE = Explanation(
    text_id=0,
    segment=0,
    text=TEXT,
    score=-0.5,
    baseline_score=0.1,
    evaluations=20,
    estimated_error=0.004,
    hit_budget=False,
    tokens=[],
    words=WORDS,
)


def test_html_shows_markup_as_text(chromium_page):
    chromium_page.set_content(Explanations([ONE]).to_html())
    assert chromium_page.locator("img").count() == 0
    assert TEXT.replace("\x1b", "\ufffd") in chromium_page.inner_text("body")
    word = chromium_page.get_by_text("5%", exact=True)
    assert word.evaluate("node => getComputedStyle(node).textDecorationLine") == "underline"


def test_latex_is_escaped():
    latex = Explanations([ONE]).to_latex()
    for escaped in (
        r"\textbackslash{}input\{a\}",
        r"5\%",
        r"\&",
        r"\$b\_\textasciicircum{}\textasciitilde{}\#",
        r"0.4\%",
    ):
        assert escaped in latex
    assert r"\input" not in latex


def test_a_text_cannot_drive_the_terminal():
    assert "\x1b" not in to_terminal(ONE, colour=False)
    coloured = to_terminal(ONE, colour=True)
    assert re.sub(r"\x1b\[[\d;]+m", "", coloured) == to_terminal(ONE, colour=False) != coloured


def test_a_spent_budget_is_marked_in_every_form():
    for one in (ONE, replace(ONE, hit_budget=True)):
        forms = to_terminal(one, colour=False), Explanations([one])._repr_html_(), Explanations([one]).to_latex()
        assert ["NOT CONVERGED" in form for form in forms] == [one.hit_budget] * 3
