"""Specs, overrides and plans. Nothing here starts Ray."""

import subprocess
import sys

import pytest

from glare_ray.shipped import SHIPPED
from glare_ray.sweep.catalog import DataEntry, ModelEntry
from glare_ray.sweep.document import read_document


def plan(lab, text, *overrides):
    (lab.folder / "typed.yaml").write_text(text)
    return lab.json("plan", "typed.yaml", *overrides)


def values(rows, *keys):
    return [tuple(row["params"][key] for key in keys) for row in rows]


def test_grids_exclusions_and_seeds(lab):
    text = "task: lab:Power\ngrid: {base: [2, 3], exponent: [1, 2]}\nseeds: [0, 1]\nexclude: [{base: 3, exponent: 2}]"
    kept = [(2, 1), (2, 2), (3, 1)]
    assert values(plan(lab, text), "base", "exponent", "seed") == [(*pair, seed) for pair in kept for seed in (0, 1)]


def test_yaml_means_what_was_meant(lab):
    text = "\ufefftask: lab:Power\r\nparams: {exponent: 1e-4, loud: no}\r\ngrid:\r\n  label: [no, 007, NA]\r\n"
    assert values(plan(lab, text), "exponent", "loud", "label") == [(1e-4, False, x) for x in ("no", "007", "NA")]


STAGES = """
stages:
  power: {task: "lab:Power", grid: {base: [2, 3]}}
  double: {task: "lab:Double", params: {source: {from: power}}, grid: {factor: [2, 4]}}
"""


@pytest.mark.parametrize(
    ("overrides", "expected"),
    [
        ([], [(2, 2), (2, 4), (3, 2), (3, 4)]),
        (["base=5"], [(5, 2), (5, 4)]),
        (["double.factor=[7,8]", "stages.power.params.base=1"], [(1, 7), (1, 8)]),
        (["double.exclude=[{base: 2}]"], [(3, 2), (3, 4)]),
    ],
)
def test_stages_feed_each_other_and_take_overrides(lab, overrides, expected):
    assert (
        values([row for row in plan(lab, STAGES, *overrides) if row["stage"] == "double"], "base", "factor") == expected
    )


def test_an_override_inside_a_number_is_a_mistake(lab):
    outcome = lab.glare("plan", lab.write(task="lab:Power"), "base.low=1")
    assert (outcome.exit_code, "'base' has no keys inside it" in outcome.stderr) == (2, True)


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 9}]\n" for i in range(12))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("task: lab:Power\nparams:\n  bsae: 2", "line 3: unknown key 'bsae'. Did you mean 'base'?"),
        ("task: lab:Power\ngird: {}", "line 2: unknown key 'gird'. Did you mean 'grid'?"),
        ("task: lab:Power\ngrid:\n  base:\n    - 1\n    - two", "line 5: 'base' is 'two'"),
        ("task: lab:Power\nparams: {base: [1, 2]}", "list them under `grid`"),
        ("task: lab:Power\nparams: {base: 1, base: 2}", "'base' is given twice"),
        ("task: atribute", "line 1: unknown task 'atribute'. Did you mean 'attribute'?"),
        ("task: lab:Powr", "Did you mean 'Power'?"),
        ("task: lab:Lengths\nparams: {texts: text.csv}", "Did you mean 'texts.csv'?"),
        ("task: lab:Lengths", "'texts' is missing"),
        ("task: lab:Power\nparams:\n\tbase: 1", "Indent with spaces"),
        (STAGES.replace("from: power", "from: powre"), "line 4: 'powre' is not an earlier stage"),
        (f"task: lab:Power\ngrid: {{base: {list(range(400))}, seed: {list(range(400))}}}", "over the limit of 100,000"),
        ("a: " + "[" * 40 + "]" * 40, "nested more than 32 levels"),
        ("a: " + "[" * 50_000, "nest"),
        ("a: &a [*a]", "refer to themselves"),
        (BOMB, "more than 1,000,000 values"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_one_message_before_anything_starts(lab, text, message):
    (lab.folder / "typed.yaml").write_text(text)
    outcome = lab.glare("run", "typed.yaml")
    assert (outcome.exit_code, outcome.stderr.count("\n")) == (2, 1)
    assert "typed.yaml" in outcome.stderr
    assert message in outcome.stderr
    assert not lab.store.exists()


def test_a_fingerprint_covers_content_and_nothing_else(lab):
    def fingerprint(text):
        return plan(lab, text)[0]["trial"][-12:]

    first = fingerprint("task: lab:Lengths\nparams: {texts: texts.csv, offset: 0}")
    (lab.folder / "moved.csv").write_bytes((lab.folder / "texts.csv").read_bytes())
    assert fingerprint("# A comment\nparams: {texts: moved.csv}\nname: other\ntask: lab:Lengths") == first
    source = lab.folder / "lab.py"
    source.write_text(source.read_text() + "# A comment\n")
    assert fingerprint("task: lab:Lengths\nparams: {texts: texts.csv}") == first
    source.write_text(source.read_text() + "LIMIT = 1\n")
    assert fingerprint("task: lab:Lengths\nparams: {texts: texts.csv}") != first


def test_missing_data_says_where_to_get_it(lab, monkeypatch):
    monkeypatch.setenv("GLARE_DATA", str(lab.folder))
    outcome = lab.glare("plan", "ig-grid")
    assert outcome.exit_code == 2
    assert "Get it from: The IMDB file" in outcome.stderr


def test_a_gated_model_without_a_token_stops_the_run_at_once(lab, monkeypatch):
    monkeypatch.setattr("huggingface_hub.get_token", lambda: None)
    models = {"locked": {"id": "google/gemma-2-2b-it", "revision": "0" * 40, "gated": True}}
    outcome = lab.run(lab.write(task="lab:Power", models=models, params={"model": "locked"}), expect=2)
    assert "hf auth login" in outcome.stderr


@pytest.mark.parametrize("path", sorted(SHIPPED.glob("configs/[md]*/*.yaml")), ids=lambda path: path.stem)
def test_each_shipped_config_is_valid(path):
    document = read_document(path)
    assert document.validate(ModelEntry if path.parent.name == "models" else DataEntry, document.value).description


@pytest.mark.parametrize("name", sorted(path.stem for path in SHIPPED.glob("sweeps/*.yaml")))
def test_each_shipped_sweep_plans(lab, name, monkeypatch):
    monkeypatch.setattr("glare_ray.sweep.catalog.commit_of", lambda _, revision, __: revision or "0" * 40)
    outcome = lab.glare("plan", name, "--json")
    if "Get it from" in outcome.stderr:
        pytest.skip("needs third-party data under GLARE_DATA")
    assert outcome.exit_code == 0, outcome.output
    assert {row["state"] for row in outcome.json()} == {"todo"}


def test_init_copies_the_shipped_files_and_keeps_a_labs_edits(lab):
    assert lab.glare("init").exit_code == 0
    (lab.folder / "sweeps/quickstart.yaml").write_text("task: lab:Power")
    assert "left" in lab.glare("init").stdout
    assert [row["task"] for row in lab.json("plan", "quickstart")] == ["lab:Power"]


def test_planning_imports_neither_torch_nor_ray(lab):
    script = (
        "import sys; from glare_ray.store.store import Store; from glare_ray.sweep.plan import make_plan; "
        "make_plan('quickstart', [], Store('results')); print({'torch', 'ray'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"
