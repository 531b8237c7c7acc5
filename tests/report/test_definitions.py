import dataclasses
import re

import duckdb
import pytest

from glare_ray.errors import UserError
from glare_ray.report import compute
from glare_ray.report.definitions import definition_files, load, parse
from glare_ray.report.results import open_results
from glare_ray.report.sources import files_for
from glare_ray.shipped import SHIPPED
from tests.report.stores import ACCURACY, define, study

HEAD = "title: T\nneeds: []\ntexts: false\n"


def computed(header, body):
    (table,) = compute.compute_tables(duckdb.connect(), [parse("lab/t", f"/*\n{HEAD}{header}\n*/\n{body}", "t.sql")])
    return table


@pytest.mark.parametrize("path", definition_files([SHIPPED / "reports/definitions"], None), ids=lambda path: path.stem)
def test_shipped_definitions_are_sql(path):
    definition = load(path)
    assert duckdb.extract_statements(definition.query)


def test_the_manuals_example_parses():
    source = re.search(r"```sql\n(.*?)```", (SHIPPED / "docs/reports.md").read_text(), re.DOTALL)[1]
    definition = parse("lab/example", source, "docs")
    assert (definition.across, definition.examples_title) == ("parser", "Wrong answers")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("SELECT 1", "starts with a YAML header"),
        ("/*\ntitel: T\nneeds: []\ntexts: no\n*/", "unknown key 'titel'. Did you mean 'title'"),
        ("/*\ntitle: T\nneeds: []\n*/", "'texts': Field required"),
        ("/*\ntitle: a: b\n*/", "not YAML"),
        (f"/*\n{HEAD}across: model\n*/", "must be one of the keys"),
        (f"/*\n{HEAD}figure: {{kind: bar, x: a, y: b, serie: c}}\n*/", "Did you mean 'series'"),
    ],
)
def test_a_bad_header_is_named(source, message):
    with pytest.raises(UserError, match=f"t.sql: .*{message}"):
        parse("lab/t", source, "t.sql")


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    path = define(tmp_path, "10-a", "")
    path.write_bytes(ACCURACY.replace("\n", "\r\n").encode("utf-8-sig"))
    assert load(path) == parse("lab/10-a", ACCURACY, "")


@pytest.mark.parametrize(
    ("header", "body", "message"),
    [
        ("keys: modle", "SELECT 1 AS model", "Did you mean 'model'"),
        ("keys: k", "SELECT 1 AS k FROM range(2)", "do not tell all rows apart"),
        ("", "SELECT nothing", "nothing"),
        ("", "-- to do", "no query"),
        ("table: false", "FROM range(200001)", "more than 200,000 rows"),
        ("", "SELECT 1 AS a\n-- examples\nSELECT 2 AS b", "needs a column 'rank'"),
    ],
)
def test_a_broken_query_is_reported(header, body, message):
    assert message in computed(header, body).error


def test_examples_are_each_keys_lowest_ranks():
    rows = "SELECT nullif(i % 3, 0) AS k, -i AS rank, i FROM range(20) r(i)"
    table = computed("keys: k", f"SELECT DISTINCT k, 1 AS one FROM ({rows});\n-- examples\n{rows}; -- done")
    found = {group.key["k"]: (group.total, [row["i"] for row in group.rows]) for group in table.examples}
    every = {k or None: [i for i in reversed(range(20)) if i % 3 == k] for k in range(3)}
    assert found == {k: (len(items), items[:5]) for k, items in every.items()}


def test_a_labs_file_replaces_the_shipped_one(tmp_path):
    own, shipped = define(tmp_path / "own", "10-a", ""), define(tmp_path / "shipped", "10-a", "")
    shared = define(tmp_path / "shipped", "_views", "")
    assert definition_files([own.parents[1], shipped.parents[1]], ["lab"]) == [shared, own]


def test_only_definitions_whose_needs_are_met_apply(tmp_path):
    store, launch = study(tmp_path, definitions=False)
    define(tmp_path, "_views", "/* needs: marks */ CREATE TEMP VIEW good AS FROM marks WHERE hit")
    for name, needs in [("1-yes", "good, trials.model"), ("2-view", "absent"), ("3-column", "trials.absent")]:
        define(tmp_path, name, f"/*\ntitle: T\ntexts: false\nneeds: [{needs}]\n*/ SELECT count(*) AS n FROM good")
    with open_results(store, launch) as results:
        assert [(table.name, table.rows) for table in results.tables()] == [("lab/1-yes", [{"n": 52}])]
    with pytest.raises(UserError, match="Did you mean 'lab'"):
        files_for(dataclasses.replace(launch, spec={"report": ["labs"]}))


def test_a_sweep_without_definitions_gets_means_by_parameter(tmp_path):
    with open_results(*study(tmp_path, definitions=False)) as results:
        table = results.tables()[0]
    assert {row["model"]: row["hit"]["value"] for row in table.rows} == {"large": 80, "small": 50}
    assert table.columns == ["model", "hit", "score"]
    assert table.definition.figure.x == "model"
    assert [group.total for group in table.examples] == [40, 40]
