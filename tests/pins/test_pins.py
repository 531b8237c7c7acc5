import shutil
from pathlib import Path

import pytest
import yaml

from glare_ray.clusters.submission import Submission
from glare_ray.pins.record import read_pin
from glare_ray.shipped import SHIPPED
from glare_ray.store.store import Store
from glare_ray.sweep.plan import make_plan
from tests.report.stores import SECRET, define

SPEC = """
name: tiny
report: lab
stages:
  fit: {task: "pinned_lab:Fit", params: {model: base}, grid: {rate: [0.1, 0.3]}}
  score: {task: "pinned_lab:Score", params: {fitted: {from: fit}, texts: texts.txt}}
"""
SCORES = "/*\ntitle: Scores\nneeds: scores\ntexts: {texts}\nkeys: {key}\n*/\nSELECT {key}, average(score) AS score"
SCORES += " FROM scores JOIN trials USING (trial) GROUP BY ALL ORDER BY ALL"


@pytest.fixture
def lab(tmp_path, monkeypatch, without_ray, glare):
    """A lab's folder, as the working directory, with a finished sweep and its pin."""
    folder = tmp_path / "a lab"
    (folder / "base").mkdir(parents=True)
    (folder / "base" / "config.json").write_text('{"target": 2}')
    (folder / "texts.txt").write_text(f"one\na trip to {SECRET}\n")
    (folder / "tiny.yaml").write_text(SPEC)
    shutil.copy(Path(__file__).with_name("pinned_lab.py"), folder)
    define(folder, "10-scores", SCORES.format(key="fitted", texts="false"))
    define(folder, "20-texts", SCORES.format(key="text", texts="true"))
    monkeypatch.chdir(folder)
    without_ray(make_plan("tiny.yaml", [], Store("results")))
    assert glare("pin", "tiny.yaml", "-o", "pins/pin.yaml").exit_code == 0
    return folder


def edit(change):
    pin = yaml.safe_load(Path("pins/pin.yaml").read_text())
    change(pin)
    Path("pins/pin.yaml").write_text(yaml.safe_dump(pin, sort_keys=False))


def test_a_pin_is_portable_and_holds_no_texts(lab):
    text = Path("pins/pin.yaml").read_text()
    pin = yaml.safe_load(text)
    assert SECRET not in text
    assert str(lab) not in text
    assert (pin["spec"]["data"]["texts.txt"]["file"], pin["spec"]["models"]["base"]["id"]) == (
        "../texts.txt",
        "../base",
    )
    assert pin["parameters"]["fit"]["seed"] == [7]
    assert {"python", "duckdb"} <= pin["environment"]["libraries"].keys()
    assert pin["results"]["trials"]["stage=fit; rate=0.1"]["descent.rows"] == 10
    row = pin["results"]["tables"]["lab/10-scores"]["fitted=(stage=fit rate=0.1)"]
    assert row == {"score": pytest.approx(2 * (1 - 0.9**10) * 10.5), "score.n": 2}


def test_it_verifies_on_ray_from_another_folder_and_store(lab, glare, monkeypatch):
    monkeypatch.undo()
    shutil.rmtree(lab / "results")
    moved = lab.rename(lab.with_name("moved"))
    outcome = glare("verify", moved / "pins/pin.yaml", "--store", moved / "other", "--cpus", 1)
    assert outcome.exit_code == 0, outcome.output
    assert outcome.stdout.split()[:3] == ["expected", "found", "tolerance"]
    assert "Verified: 16 figures" in outcome.stdout
    assert not list((moved / "other").iterdir())


@pytest.mark.parametrize(("file", "name"), [("texts.txt", "texts.txt"), ("base/config.json", "base")])
def test_a_changed_text_or_model_is_named(lab, glare, file, name):
    shutil.copytree(lab, original := lab.with_name("original"))
    Path(file).write_text('{"target": 3}')
    outcome = glare("verify", "pins/pin.yaml")
    assert outcome.exit_code == 1
    assert f"'{name}' has changed" in outcome.stdout
    assert glare("verify", "pins/pin.yaml", "--input", f"{name}={original / name}").exit_code == 0


def test_a_missing_input_says_how_to_relocate_it(lab, glare):
    Path("texts.txt").rename("other.txt")
    outcome = glare("verify", "pins/pin.yaml")
    assert (outcome.exit_code, "--input texts.txt=PATH" in outcome.stderr) == (2, True)
    assert glare("verify", "pins/pin.yaml", "--input", "texts.txt=tiny.yaml").exit_code == 1
    assert "Did you mean 'texts.txt'" in glare("verify", "pins/pin.yaml", "--input", "texts=other.txt").stderr


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("trials", "stage=fit; rate=0.1", "descent.loss"), 1.5),
        (("trials", "stage=fit; rate=0.1", "descent.rows"), 11),
        (("trials", "stage=fit; rate=0.1", "descent.invented"), None),
        (("tables", "lab/10-scores", "fitted=(stage=fit rate=0.1)", "score"), 13.7),
    ],
)
def test_an_edited_number_fails(lab, glare, path, value):
    def change(pin):
        holder = pin["results"]
        for key in path[:-1]:
            holder = holder[key]
        holder[path[-1]] = value

    edit(change)
    outcome = glare("verify", "pins/pin.yaml", "--json")
    assert outcome.exit_code == 1
    assert [one["expected"] for one in outcome.json()["figures"] if not one["ok"]] == [value]
    assert Store(outcome.json()["kept"]).names()


def test_results_removed_from_a_pin_are_missed(lab, glare):
    edit(lambda pin: pin["results"]["trials"].pop("stage=fit; rate=0.3"))
    outcome = glare("verify", "pins/pin.yaml")
    assert (outcome.exit_code, "stage=fit; rate=0.3, which has no results" in outcome.stdout) == (1, True)


def test_a_partial_check_says_what_it_left(lab, glare):
    staged = glare("verify", "pins/pin.yaml", "--stage", "score", "--json").json()
    assert staged["ok"]
    assert {one["row"].split(";")[0] for one in staged["figures"]} == {"stage=score"}
    assert sum("as an input, not recomputed" in line for line in staged["unchecked"]) == 2
    assert all(Store("results").status(name).state == "done" for name in Store("results").names())

    sampled = glare("verify", "pins/pin.yaml", "--stage", "score", "--sample", 1, "--store", "empty").stdout
    assert "Not checked: 2 of 4 trials" in sampled
    assert "1 table(s), which need every trial: lab/10-scores" in sampled
    assert "Verified in part" in sampled


def test_what_differs_in_the_environment_is_shown(lab, glare):
    edit(lambda pin: pin["environment"]["libraries"].update(duckdb="0.1"))
    shutil.rmtree("reports")
    verdict = glare("verify", "pins/pin.yaml", "--json").json()
    assert verdict["ok"]
    assert {change["what"] for change in verdict["differences"]} - {"code.commit"} == {"libraries.duckdb"}
    assert verdict["unchecked"] == ["1 table(s), whose definitions are not here: lab/10-scores"]


def test_measured_tolerances_allow_for_the_batch_size(lab, glare):
    assert glare("verify", "pins/pin.yaml", "--shrink", 2).exit_code == 1
    assert glare("pin", "tiny.yaml", "-o", "pins/pin.yaml", "--measure").exit_code == 0
    assert read_pin("pins/pin.yaml")[0].tolerances.figures == {"descent.batch_noise": 0.04}
    assert glare("verify", "pins/pin.yaml", "--shrink", 2).exit_code == 0


def test_a_submitted_check_ends_with_the_verdict(lab, glare, monkeypatch, without_ray):
    """Only the call to `sbatch` is replaced; the job's two steps are then done here."""
    monkeypatch.setattr("glare_ray.clusters.slurm.submit", lambda script: "7")
    job = glare("verify", "pins/pin.yaml", "--cluster", "slurm", "--json").json()
    submission = Submission(Path(job["log"]).parent)
    early = glare(*submission.request.then)
    assert (early.exit_code, "did not finish: it never started" in early.stdout) == (1, True)
    without_ray(make_plan(submission.folder / "spec.yaml", [], submission.store))
    assert "Verified: 16 figures" in glare(*submission.request.then).stdout
    assert "was not made by" in glare("verify", "pins/pin.yaml", "--recomputed", "results").stderr


def test_a_pin_serves_as_a_sweep(lab, glare):
    assert [trial["state"] for trial in glare("plan", "pins/pin.yaml", "--json").json()] == ["done"] * 4


def test_an_input_given_by_absolute_path_leaves_no_trace(lab, glare):
    assert glare("pin", "tiny.yaml", f"texts={lab / 'texts.txt'}", "-o", "again.yaml").exit_code == 0
    assert str(lab) not in Path("again.yaml").read_text()
    assert glare("verify", "again.yaml").exit_code == 0


def test_mistakes_lose_nothing(lab, glare):
    assert "is not a pin" in glare("pin", "tiny.yaml", "-o", "tiny.yaml").stderr
    assert Path("tiny.yaml").read_text() == SPEC
    assert "2 of 2 trials are not done" in glare("pin", "tiny.yaml", "rate=0.5", "-o", "new.yaml").stderr
    assert "is not a pin" in glare("verify", "tiny.yaml").stderr
    assert "Did you mean 'score'" in glare("verify", "pins/pin.yaml", "--stage", "scor").stderr
    edit(lambda pin: pin.update(format=99))
    assert "Upgrade glare-ray" in glare("verify", "pins/pin.yaml").stderr


def test_diff_shows_parameters_inputs_and_results(lab, glare, without_ray):
    assert "0 of 16 shared figures differ" in glare("diff", "pins/pin.yaml", "tiny.yaml").stdout
    Path("texts.txt").write_text("one\ntwo\n")
    without_ray(make_plan("tiny.yaml", ["rate=0.1"], Store("results")))
    found = glare("diff", "pins/pin.yaml", "tiny.yaml", "rate=0.1", "--json").json()
    assert [change["what"] for change in found["parameters"]] == ["fit.rate", "score.rate", "data.texts.txt.sha256"]
    assert {one["measure"] for one in found["figures"] if not one["ok"]} == {"scores.score", "scores.text.length"}
    assert ["descent.loss", "stage=fit; rate=0.3"] in found["only_first"]


@pytest.mark.parametrize("path", sorted((SHIPPED / "configs/pins").glob("*.yaml")), ids=lambda path: path.stem)
def test_shipped_pins_read_and_name_no_machine_path(path):
    spec = read_pin(str(path))[0].spec
    places = [
        entry.get("file", entry.get("id", "")) for kind in ("models", "data") for entry in spec.get(kind, {}).values()
    ]
    assert not any(Path(place).is_absolute() for place in places)
