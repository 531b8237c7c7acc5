import csv
import json
import subprocess
import sys

import pytest

from glare_ray.errors import UserError
from glare_ray.report.build import build_report
from glare_ray.report.runs import run_folders
from tests.report.stores import HOSTILE, SECRET, define, study


def test_the_page_in_chromium(built, chromium_page):
    page, requests = chromium_page, []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((built[2] / "index.html").as_uri())

    assert "1 of 3 trials have no results" in page.inner_text("#missing")
    assert "mark-broken failed: ValueError" in page.inner_text("#missing")
    cell = page.locator("#lab-10-accuracy tbody tr").first.locator("td").last
    assert cell.inner_text().split("\n") == ["50.0", "[29.9, 70.1] n=20", "paper 67"]
    assert "theirs\t99.5" in page.inner_text("#lab-10-accuracy details.paper")

    cell.locator("button").click()
    examples = page.locator(":popover-open")
    assert "Wrong answers: 5 of 10" in examples.inner_text()
    assert examples.locator("tbody tr").first.locator("mark").all_inner_texts() == ["a", "b"]
    assert examples.locator(".coloured").first.inner_text() == f"a trip to {SECRET}"
    assert examples.locator(".coloured .down").first.inner_text() == "p to zan"

    assert page.locator("#lab-20-words tbody th").first.inner_text() == HOSTILE
    assert (page.title(), page.locator("script").count()) == ("study", 0)
    assert page.evaluate("document.images.length > 2 && [...document.images].every(image => image.naturalWidth)")
    assert [url for url in requests if not url.startswith("data:")] == [page.url]
    links = page.eval_on_selector_all(".files a", "links => links.map(link => link.getAttribute('href'))")
    assert len(links) == 10
    assert all((built[2] / link).stat().st_size for link in links)


def test_exports_keep_texts_as_text_and_say_what_is_missing(built):
    read = {path.name: path.read_text() for path in (built[2] / "tables").iterdir()}
    small = list(csv.DictReader(read["lab-10-accuracy.csv"].splitlines()))[1]
    assert (small["accuracy"], small["accuracy_n"], small["accuracy_paper"]) == ("50.0", "20", "67")
    assert next(csv.DictReader(read["lab-20-words.csv"].splitlines()))["story"] == f"'{HOSTILE}"
    assert "| easy | 80.0 [58.4, 91.9] n=20 | 50.0 [29.9, 70.1] n=20 (paper: 67) |" in read["lab-10-accuracy.md"]
    assert r"\</script\> \| \$x^\$ \\input{a} 100% \[l\](u)" in read["lab-20-words.md"]
    assert r"\$x\textasciicircum{}\$ \textbackslash{}input\{a\} 100\%" in read["lab-20-words.tex"]
    assert all("Incomplete: 1 of 3" in text for name, text in read.items() if not name.endswith(".csv"))


def test_offline_runs_hold_the_tables_and_no_texts(built):
    folder = built[2]
    assert len(run_folders(folder)) == 3
    (table,) = folder.glob("wandb/offline-run-*/files/media/table/lab-10-accuracy*")
    assert json.loads(table.read_text())["data"][0][:3] == ["easy", "large", 80]
    files = [path for path in (folder / "wandb").rglob("*") if path.is_file()]
    assert not [path for path in files if SECRET.encode() in path.read_bytes()]


def test_an_unchanged_report_loads_nothing_heavy(built):
    store, launch, folder = built
    before = (folder / "index.html").stat().st_mtime_ns
    script = (
        "import sys; from glare_ray.report.build import *; from glare_ray.store.launches import load_launch;"
        "store = Store(sys.argv[1]); build_report(store, load_launch(store, sys.argv[2]));"
        "print({'matplotlib', 'wandb', 'duckdb', 'jinja2'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, store.root, launch.name], text=True) == "set()\n"
    assert (folder / "index.html").stat().st_mtime_ns == before


def test_a_change_rebuilds_and_neither_wandb_nor_a_definition_stops_it(tmp_path, glare, monkeypatch, caplog):
    store, _ = study(tmp_path, definitions=False)
    header, out = "/*\ntitle: T\nneeds: marks\ntexts: false\n*/", tmp_path / "out"
    old = define(tmp_path, "1-old", f"{header} SELECT 1 AS one")
    monkeypatch.setattr(sys, "executable", "false")
    assert glare("report", "study", "--store", store.root, "-o", out).exit_code == 0
    assert "W&B runs were not written" in caplog.text

    (out / "tables" / "mine.csv").write_text("kept")
    old.rename(old.with_name("2-new.sql"))
    define(tmp_path, "3-broken", f"{header} SELECT absent FROM marks")
    assert glare("report", "study", "--store", store.root, "-o", out).exit_code == 2
    assert sorted(path.name for path in out.glob("tables/*.csv")) == ["lab-2-new.csv", "mine.csv"]
    assert "lab/3-broken.sql: Binder Error" in (out / "index.html").read_text()


def test_someone_elses_page_is_not_overwritten(built, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(UserError, match="something other than a report"):
        build_report(*built[:2], tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"
