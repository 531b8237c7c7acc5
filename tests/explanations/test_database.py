import json
from collections import defaultdict

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from glare_ray.errors import UserError
from glare_ray.explanations.database import Database, build_database, open_database
from glare_ray.explanations.rows import read_explanations
from glare_ray.explanations.synthetic import synthetic_explanations

HEADER = "image_id,class,confidence,objects\n"
ROWS = [
    {"image_id": "007", "class": "bedroom", "confidence": 0.5, "objects": ["wall", "bed"], "image": "in/a.jpg"},
    {"image_id": "007", "class": "bedroom", "confidence": 0.5, "objects": ["bed", "lamp"], "image": None},
    {"image_id": "007", "class": "bedroom", "confidence": 0.5, "objects": ["lamp", "bed", "bed"], "image": None},
    {"image_id": "NA", "class": "bedroom", "confidence": 1.0, "objects": [], "image": None},
]


@pytest.mark.parametrize("suffix", ["csv", "jsonl", "parquet"])
def test_each_format_gives_the_same_tables(tmp_path, suffix):
    path = tmp_path / f"explanations.{suffix}"
    if suffix == "csv":
        lines = [
            f"{r['image_id']};bedroom;{r['confidence']};{' | '.join(r['objects'])};{r['image'] or ''}" for r in ROWS
        ]
        path.write_text("Image ID;Class;confidence;objects;image\n" + "\n".join(lines).replace("0.5", "0,5"))
    elif suffix == "jsonl":
        path.write_text("\n".join(map(json.dumps, ROWS)))
    else:
        pq.write_table(pa.Table.from_pylist(ROWS), path)
    with open_database(path) as database:
        query = database.connection.execute
        assert query("FROM images").fetchall() == [
            ("007", "bedroom", None, 0.5, ["bed", "lamp", "wall"], ["bed"], str(tmp_path / "in/a.jpg"), None),
            ("NA", "bedroom", None, 1.0, [], [], None, None),
        ]
        assert query("SELECT object, necessary FROM uses").fetchall() == [
            ("bed", True),
            ("lamp", False),
            ("wall", False),
        ]
        assert query("SELECT objects, size FROM explanations").fetchall() == [
            (["bed", "lamp"], 2),
            (["bed", "wall"], 2),
            ([], 0),
        ]
        assert query("SELECT pct(has(objects, 'bed')) FROM images").fetchall() == [(50,)]
        assert (database.classes, database.objects) == (["bedroom"], ["bed", "lamp", "wall"])
    assert not database.path.exists()


def test_the_tables_equal_set_arithmetic_on_synthetic_explanations():
    names = list("abc"), list("stuvwxyz")
    rows = synthetic_explanations(*names, 300, seed=3)
    assert rows == synthetic_explanations(*names, 300, seed=3) != synthetic_explanations(*names, 300, seed=4)
    found = defaultdict(list)
    for row in rows.to_pylist():
        found[row["image_id"]].append(set(row["objects"]))
    assert all(sum(one <= other for one in sets) == 1 for sets in found.values() for other in sets)
    with Database.from_rows(rows) as database:
        assert database.connection.execute("SELECT image_id, objects, necessary FROM images ORDER BY 1").fetchall() == [
            (key, sorted(set.union(*sets)), sorted(set.intersection(*sets))) for key, sets in sorted(found.items())
        ]
        [(wrong,)] = database.connection.execute("SELECT pct(class <> true_class) FROM images").fetchall()
    assert 3 < wrong < 20


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER, "holds no explanations"),
        ("image_id,class,objects\na,x,bed\n", "no column 'confidence'"),
        (HEADER + "a,x,1,bed\n,x,1,bed\n", "line 3: image_id is empty"),
        (HEADER + "a, ,1,bed\n", "line 2: class is empty"),
        (HEADER + "a,x,,bed\n", "line 2: confidence is empty"),
        (HEADER + "a,x,high,bed\n", "line 2: confidence 'high' is not a number"),
        (HEADER + "a,x,98,bed\n", "line 2: confidence is 98, but"),
        (HEADER + "a,x,1,\"['bed', 'lamp']\"\n", r"line 2: objects is written as \['bed', 'lamp'\]"),
        (HEADER + "a,x,1,bed\nb,x,1,bed\na,y,1,lamp\n", "line 4: image 'a' has class 'y', but 'x' on line 2"),
        (HEADER + "a,x,1,bed\nb,x,1,lamp|Bed\n", "line 3: the object 'Bed' is also written 'bed'"),
        (HEADER + "a,x,1,bed\na,x,0,lamp\n", "line 3: image 'a' has confidence 0.0"),
    ],
)
def test_a_bad_row_is_named_and_the_old_database_stays(tmp_path, text, message):
    source, output = tmp_path / "in.csv", tmp_path / "out.duckdb"
    build_database(pa.Table.from_pylist(ROWS), output)
    before = output.read_bytes()
    source.write_text(text)
    with pytest.raises(UserError, match=message):
        build_database(read_explanations(source), output, source=source)
    assert output.read_bytes() == before
    assert set(tmp_path.iterdir()) == {source, output}


def test_objects_of_another_shape_are_refused():
    with pytest.raises(UserError, match="objects must be a list of names"):
        Database.from_rows(pa.Table.from_pylist([ROWS[0] | {"objects": {"bed": 1}}]))


def test_only_an_explanation_database_is_replaced(tmp_path):
    rows = pa.Table.from_pylist(ROWS)
    (tmp_path / "notes.txt").write_text("mine")
    duckdb.connect(tmp_path / "other.duckdb").execute("CREATE TABLE mine AS SELECT 1").close()
    for name in "notes.txt", "other.duckdb":
        with pytest.raises(UserError, match="left alone"):
            build_database(rows, tmp_path / name)
    with pytest.raises(UserError, match="not an explanation database"):
        open_database(tmp_path / "other.duckdb")

    path = tmp_path / "ours.duckdb"
    build_database(rows, path)
    duckdb.connect(path).execute("UPDATE glare_format SET version = 99").close()
    with pytest.raises(UserError, match="has format 99"):
        open_database(path)
    build_database(rows, path, aliases={"cot": "bed"}, mask_names={8: "bed"})
    with open_database(path, aliases={"light": "lamp"}) as database:
        assert (database.aliases, database.mask_names) == ({"cot": "bed", "light": "lamp"}, {8: "bed"})
    with pytest.raises(UserError, match="Did you mean 'lamp'"):
        open_database(path, aliases={"light": "lamps"})


@pytest.mark.parametrize("sql", ["DROP TABLE images", "FROM read_text('{file}')", "SET memory_limit = '9GB'"])
def test_the_connection_is_locked(tmp_path, sql):
    (tmp_path / "file.txt").write_text("text")
    with Database.from_rows(pa.Table.from_pylist(ROWS)) as database, pytest.raises(duckdb.Error):
        database.connection.execute(sql.format(file=tmp_path / "file.txt"))
