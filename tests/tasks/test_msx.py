import math

import pyarrow as pa
import pytest
from PIL import Image

from glare_ray.errors import UserError
from glare_ray.explanations.database import open_database
from glare_ray.sweep.inputs import Data
from glare_ray.sweep.task import Context
from glare_ray.tasks.msx import MsxParams, MsxSearch
from glare_ray.tasks.rules import ClassRules, RulesParams
from tests.explanations.stripes import CLASSIFIER, write_folder


def data(path, **options):
    return Data(name=path.name, path=path, **options)


def context(folder):
    folder.mkdir()
    return Context(files=folder, scratch=folder)


def search(tmp_path, shard_rows=3):
    (tmp_path / "classifier.py").write_text(CLASSIFIER)
    task, params = MsxSearch(), MsxParams(images=data(tmp_path / "data"), function=data(tmp_path / "classifier.py"))
    task.check(params)
    rows, place = task.rows(params), context(tmp_path / f"search-{shard_rows}")
    shards = [task.shard(params, rows.slice(at, shard_rows), place) for at in range(0, len(rows), shard_rows)]
    tables = {name: pa.concat_tables(shard[name] for shard in shards) for name in task.tables}
    task.finish(params, tables.__getitem__, place)
    return tables, place.files


def test_golden_results_with_every_outcome(tmp_path):
    images = {"all": ["red", "green", "blue", "grey"], "dull": ["red", "grey"], "unlabelled": ["blue"]}
    folder = write_folder(tmp_path / "data", images | dict.fromkeys(["cut", "small", "stray"], ("red",)))
    Image.new("L", (48, 32)).save(folder / "masks/unlabelled.png")
    Image.new("L", (4, 4)).save(folder / "masks/small.png")
    (folder / "images/cut.png").write_bytes((folder / "images/cut.png").read_bytes()[:60])
    (folder / "masks/stray.png").unlink()
    (folder / "labels.csv").write_text("image_id,true_class\nall,plain\ndull,abbey\n")
    tables, files = search(tmp_path)

    assert MsxSearch.version == 1
    searches = tables["searches"].to_pylist()
    assert [(row["image_id"], row["status"], row["true_class"], row["forward_passes"]) for row in searches] == [
        ("all", "explained", "plain", 11),
        ("cut", "unreadable", None, 0),
        ("dull", "empty_set", None, 2),
        ("small", "unreadable", None, 0),
        ("stray", "unreadable", None, 0),
        ("unlabelled", "none_found", None, 2),
    ]
    assert all(row["image_id"] in row["problem"] for row in searches if row["status"] == "unreadable")
    assert tables["msxs"].select(["image_id", "class", "objects", "fidelity_plus", "fidelity_minus"]).to_pydict() == {
        "image_id": ["all", "all", "dull"],
        "class": ["flag", "flag", "plain"],
        "objects": [["blue"], ["green", "red"], []],
        "fidelity_plus": [1, 1, 1],
        "fidelity_minus": [1, 1, 1],
    }
    assert search(tmp_path, shard_rows=1)[0] == tables
    for name in "explanations.parquet", "explanations.duckdb":
        with open_database(files / name) as database:
            assert database.connection.execute("SELECT objects, image FROM images").fetchall() == [
                (["blue", "green", "red"], str(folder / "images/all.png")),
                ([], str(folder / "images/dull.png")),
            ]


def test_fidelity_plus_is_what_is_left_without_the_explanation(tmp_path):
    write_folder(tmp_path / "data", {"a": ["blue", "grey"]})
    assert search(tmp_path)[0]["msxs"]["fidelity_plus"].to_pylist() == [pytest.approx(math.exp(-4))]


def test_one_classifier_must_be_named(tmp_path):
    with pytest.raises(UserError, match="either `model`"):
        MsxSearch().check(MsxParams(images=data(tmp_path)))


def test_golden_rules_from_a_search(tmp_path):
    kinds = [["blue", "grey"], ["blue", "red"], ["red", "green"], ["red", "grey"]]
    write_folder(tmp_path / "data", {f"i{number:02}": kinds[number % 4] for number in range(24)})
    params = RulesParams(explanations=data(search(tmp_path, 24)[1] / "explanations.duckdb"), held_out=0.4, pictures=2)
    tables = ClassRules().run(params, context(tmp_path / "rules"))

    assert ClassRules.version == 1
    assert [tuple(row.values()) for row in tables["rules"].to_pylist()] == [
        ("flag", 1, ["blue"], "masks", 8, 5, 10, 7, 7, 7, 7),
        ("flag", 2, ["green", "red"], "masks", 8, 3, 10, 3, 3, 10, 10),
    ]
    pictures = tables["rule_examples"]["picture"].to_pylist()
    assert [Image.open(tmp_path / "rules" / picture).size for picture in pictures] == [(3 * 48, 32)] * 4


def test_rules_are_judged_by_a_listing_that_holds_every_image(tmp_path):
    rows = "".join(f"{n},{'ab'[n % 2]},1,{['bed', 'sink'][n % 2]}\n{n},{'ab'[n % 2]},1,wall\n" for n in range(40))
    (tmp_path / "explanations.csv").write_text("image_id,class,confidence,objects\n" + rows)
    (tmp_path / "names.csv").write_text("value,name\n1,wall\n2,bed\n3,sink\n")
    listing = "image_id,objects\n" + "".join(f"{n},1 {2 + n % 2}\n" for n in range(40))
    (tmp_path / "contents.csv").write_text(listing)
    params = RulesParams(**{name: data(tmp_path / f"{name}.csv") for name in ("explanations", "contents", "names")})
    place = context(tmp_path / "rules")

    rules = ClassRules().run(params, place)["rules"].to_pylist()
    assert [(row["class"], row["objects"]) for row in rules] == [("a", ["bed"]), ("b", ["sink"])]
    assert all(row["hits"] == row["matched"] == row["held_out_images"] > 0 for row in rules)
    with pytest.raises(UserError, match="give `names`"):
        ClassRules().run(params.model_copy(update={"names": None}), place)
    (tmp_path / "contents.csv").write_text(listing.replace("\n7,1 3", ""))
    with pytest.raises(UserError, match="lacks 1 of the explained images, such as '7'"):
        ClassRules().run(params, place)


def test_all_35_ade20k_classes_get_rules(glare_data, tmp_path):
    params = RulesParams(
        explanations=data(glare_data / "ade20k/explanations.csv"),
        contents=data(glare_data / "ade20k/image_objects150.csv", layout={"rename": {"object_ids": "objects"}}),
        names=data(glare_data / "ade20k/object_synonyms150.csv"),
    )
    first = [
        row for row in ClassRules().run(params, context(tmp_path / "rules"))["rules"].to_pylist() if row["rank"] == 1
    ]
    assert len(first) == 35
    assert {row["class"]: row["objects"] for row in first}["bedroom"] == ["bed"]
