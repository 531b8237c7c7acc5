"""The manual's examples run, and its links and commands exist."""

import re
import shlex

import pytest

from glare_ray.shipped import SHIPPED

PAGES = [SHIPPED / "README.md", *sorted(SHIPPED.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_and_their_options_exist(page, glare):
    for line in re.findall(r"^(?:\S*/)?glare (.*)", "".join(blocks(page, "sh")), re.MULTILINE):
        command, *words = shlex.split(line, comments=True)
        usage = glare(command, "--help")
        assert usage.exit_code == 0, line
        assert all(re.search(rf"{word}\b", usage.stdout) for word in words if word.startswith("-")), line


@pytest.mark.parametrize("name", ["sweeps", "images"])
def test_example_sweeps_plan(lab, name, request):
    if name == "images":
        request.getfixturevalue("glare_data")
    for spec in blocks(SHIPPED / f"docs/{name}.md", "yaml"):
        (lab.folder / "example.yaml").write_text(spec)
        assert len(lab.json("plan", "example.yaml")) >= 3


def test_the_example_task_runs(lab):
    page = SHIPPED / "docs/extending.md"
    (lab.folder / "shouting.py").write_text(*blocks(page, "python"))
    (lab.folder / "shouting.yaml").write_text(*blocks(page, "yaml"))
    lab.finish(lab.start("shouting.yaml"))
    assert lab.column("SELECT count(loud) FROM shouts") == [24]


@pytest.mark.parametrize(("name", "printed"), [("attribution", "'word': 'never'"), ("ask", "kitchen images use stove")])
def test_python_examples_run(name, printed, capsys, monkeypatch):
    monkeypatch.chdir(SHIPPED)
    exec(*blocks(SHIPPED / f"docs/{name}.md", "python"), {})
    assert printed in capsys.readouterr().out
