import json

import pytest

from glare_ray import explaining
from glare_ray.errors import UserError
from tests.attribution import tiny

pytestmark = pytest.mark.filterwarnings("ignore:Negations and phrasal verbs")
LONG = " ".join(["It was a very long day."] * 8)


def test_json_lines_and_files(glare, tmp_path):
    texts, page, latex = tmp_path / "texts.csv", tmp_path / "out/page.html", tmp_path / "out.tex"
    texts.write_text("review\nWe won 🎉\n" + LONG + "\n", encoding="utf-8")
    done = glare(
        "explain",
        "--file",
        texts,
        "--column",
        "review",
        "--model",
        tiny.folder(),
        "--json",
        "--html",
        page,
        "--latex",
        latex,
    )
    first, *long = lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.exit_code == 0 and [line["segment"] for line in lines] == [0, 0, 1]
    assert {"text", "score", "baseline_score", "evaluations", "tokens", "words"} <= set(first)
    assert [first["text"][word["start"] : word["end"]] for word in first["words"]] == ["We", "won", "🎉"]
    assert "".join(line["text"] for line in long) == LONG
    assert "🎉" in page.read_text(encoding="utf-8") and r"\colorbox" in latex.read_text(encoding="utf-8")


def test_plain_output(glare):
    done = glare("explain", "We won.", "--model", tiny.folder(), "--steps", "7")
    assert done.stdout.startswith("We won.\n") and "8 evaluations" in done.stdout and "\x1b" not in done.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "either a text or --file"),
        (["Go", "--steps", "0"], "'adaptive' or a whole number"),
        (["Go", "--baseline", "blank"], "'zero', 'mask'"),
        (["Go", "--target", "joy"], "no label 'joy'"),
        (["Go", "--device", "abacus"], "not available"),
        (["--file", "missing.csv"], "no such file"),
        (["--file", "a.csv", "--html", "a.csv"], "different files"),
    ],
)
def test_mistakes(glare, arguments, message):
    done = glare("explain", *arguments, "--model", tiny.folder())
    assert done.exit_code == 2 and message in done.stderr and not done.stdout


def test_the_python_function_shows_itself():
    result = explaining.explain("We won.", tiny.folder(), baseline="mask")
    assert ">won</span>" in result._repr_html_() and result[0].estimated_error <= 0.01
    with pytest.raises(UserError, match="Did you mean 'baseline'"):
        explaining.explain("We won.", tiny.folder(), basline="mask")
    with pytest.raises(UserError, match="Text 2 is nan"):
        explaining.explain(["We won.", float("nan")], tiny.folder())


def test_words_need_no_spacy_model(monkeypatch):
    monkeypatch.setattr(explaining, "has_parser", lambda: False)
    with pytest.warns(UserWarning, match="spacy download"):
        (result,) = explaining.explain("Do not give up", tiny.folder())
    assert [word["group"] for word in result.words] == [0, 1, 2, 3]
