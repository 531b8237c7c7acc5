import io
import json


def lines(outcome):
    assert outcome.exit_code == 0, outcome.output
    return [json.loads(line) for line in outcome.stdout.splitlines()]


def test_import_then_ask_by_file_sql_and_prompt(glare, explanations, tmp_path, monkeypatch):
    database = tmp_path / "a.duckdb"
    assert "7 explanations of 6 images" in glare("import", explanations, "-o", database).stdout
    (tmp_path / "questions.txt").write_text("How many kitchen images are there?\nWho won the match?\n")
    ask = "ask", "--db", database, "--json"
    answered, refused = lines(glare(*ask, "--parser", "regex", "--file", tmp_path / "questions.txt"))
    assert (answered["status"], answered["rows"]) == ("answered", [[2]])
    assert (refused["status"], refused["rows"]) == ("refused", [])
    assert lines(glare(*ask, "--sql", "DELETE FROM images"))[0]["status"] == "refused"
    monkeypatch.setattr("sys.stdin", io.StringIO("How many kitchen images are there?\nquit\n"))
    assert lines(glare(*ask, "--parser", "regex")) == [answered]


def test_with_no_parser_it_says_which_command_trains_one(glare, explanations, tmp_path):
    outcome = glare("ask", "How many?", "--db", explanations, "--store", tmp_path)
    assert outcome.exit_code == 2
    assert "glare run grounded-cpu" in outcome.stderr


def test_the_page_keeps_users_text_as_text(glare, explanations, tmp_path, chromium_page):
    question = "Top 2 objects in bedroom <img src=x onerror=\"document.title='ran'\">"
    glare("ask", question, "--db", explanations, "--parser", "regex", "--html", tmp_path / "a.html")
    chromium_page.goto((tmp_path / "a.html").as_uri())
    assert chromium_page.inner_text("h1") == question
    assert chromium_page.locator(".chart .bar").count() == 2
    assert chromium_page.locator("img").count() == 0


def test_the_page_shows_evidence_panels(glare, glare_data, tmp_path, chromium_page):
    """The photos and masks are ADE20K's. The explanations are made up."""
    sample = glare_data / "ade20k/sample"
    rows = [
        f"{n},outdoor,0.{n},sky|tree,{sample}/images/validation/{name}.jpg,{sample}/annotations/validation/{name}.png"
        for n in (1, 2, 3)
        for name in [f"ADE_val_0000000{n}"]
    ]
    (tmp_path / "a.csv").write_text("\n".join(["image_id,class,confidence,objects,image,mask", *rows]))
    glare("import", tmp_path / "a.csv", "-o", tmp_path / "a.duckdb", "--names", sample / "objectInfo150.txt")
    question = "What share of outdoor images have sky?"
    glare("ask", question, "--db", tmp_path / "a.duckdb", "--parser", "regex", "--html", tmp_path / "a.html")
    chromium_page.goto((tmp_path / "a.html").as_uri())
    shown = chromium_page.eval_on_selector_all("img", "all => all.filter(one => one.naturalWidth).map(one => one.alt)")
    assert shown == ["Original", "Important objects", "Masked image"] * 3
