import csv

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glare_ray import UserError, read_table
from glare_ray.tables import numbers, without_zero_decimals

CLEAN = [{"text": "NA", "score": 0.5}, {"text": "007", "score": 1.25}, {"text": 'She said "no, thanks"', "score": -2.0}]
SAVED = {
    "plain": 'text,score\nNA,0.5\n007,1.25\n"She said ""no, thanks""",-2\n',
    "Excel in Europe": '\ufefftext;score\r\nNA;0,5\r\n007;1,25\r\n"She said ""no, thanks""";-2\r\n',
    "tabs": 'text\tscore\nNA\t0.5\n007\t1.25\nShe said "no, thanks"\t-2\n',
    "header case and spaces": ' Text , SCORE\nNA, 0.5\n007, 1.25\n"She said ""no, thanks""", -2\n',
    "title and empty rows": 'My study,\n,\ntext,score\nNA,0.5\n\n,\n007,1.25\n"She said ""no, thanks""",-2\n,\n',
    "other columns": 'id|score|text|\n1|50%|NA|\n2|1.25|007|\n3|\u22122|She said "no, thanks"|\n',
}


def read(path, **layout):
    table = read_table(path, ["text", "score"], **layout)
    pairs = zip(table["text"].to_pylist(), numbers(table, "score", path).to_pylist(), strict=True)
    return [{"text": text, "score": score} for text, score in pairs]


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_people_save_it_reads_like_the_clean_one(tmp_path, way):
    path = tmp_path / "mes données 1.csv"
    path.write_bytes(SAVED[way].encode())
    assert read(path) == CLEAN


def test_parquet_and_json_lines_read_alike(tmp_path):
    pq.write_table(pa.Table.from_pylist(CLEAN).rename_columns(["Text", "Score"]), tmp_path / "a.parquet")
    (tmp_path / "a.jsonl").write_text('{"Text": "NA", "score": 0.5}\n\n{"text": "007", "score": "1.25"}\n')
    assert read(tmp_path / "a.parquet") == CLEAN
    assert read(tmp_path / "a.jsonl") == CLEAN[:2]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b',,\n"", ""\n', "is empty"),
        (b"txet,score\na,1\n", "no column 'text'. Did you mean 'txet'"),
        (b"text,Text,score\na,b,1\n", "more than one column"),
        (b"text,score\na,1\nb,c,2\n", "line 3"),
        (b'text,score\n"open,1\nb,2\n', "line 2"),
        (b"text;score\na;1,250\n", "decimal comma or a thousands mark"),
        (b"text,score\na,high\n", "line 2: score 'high' is not a number"),
        ("text,score\ncafé,1\n".encode("cp1252"), "not UTF-8"),
    ],
)
def test_an_ambiguous_file_is_refused_with_the_cause(tmp_path, content, cause):
    (tmp_path / "a.csv").write_bytes(content)
    with pytest.raises(UserError, match=cause):
        read(tmp_path / "a.csv")


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        ({"delimeter": ";"}, "Did you mean 'delimiter'"),
        ({"delimiter": r"\t", "header": ["text", "score"]}, "one character"),
        ({"rename": "text"}, "must map"),
    ],
)
def test_a_mistyped_layout_is_named(tmp_path, layout, cause):
    (tmp_path / "a.csv").write_text(SAVED["plain"])
    with pytest.raises(UserError, match=cause):
        read(tmp_path / "a.csv", **layout)


def test_an_empty_row_is_never_the_header(tmp_path):
    (tmp_path / "a.csv").write_text(",\na,b\n1,2\n")
    assert read_table(tmp_path / "a.csv", [], ["text"]).to_pylist() == [{"line": 3}]


def test_only_whole_numbers_lose_their_decimals():
    assert [without_zero_decimals(cell) for cell in ("3.0", "-3,00", "30")] == ["3", "-3", "30"]
    assert all(without_zero_decimals(cell) == cell for cell in ("3,000", "3.05", "v1.0"))


@settings(max_examples=60)
@given(st.lists(st.text('ab ,;|\t"\né', min_size=1).filter(str.strip), min_size=1), st.sampled_from(",;\t|"))
def test_whatever_a_csv_writer_quotes_comes_back(tmp_path_factory, texts, delimiter):
    path = tmp_path_factory.getbasetemp() / "written.csv"
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerows([("text", "score"), *((text, 1) for text in texts)])
    assert [row["text"] for row in read(path)] == texts


@pytest.mark.parametrize(
    ("name", "rows"), [("imdb-sentences", 1000), ("snippets", 3257), ("covid-posts", 2140), ("isear-stories", 7666)]
)
def test_the_real_text_files_read_whole(glare_data, tmp_path, name, rows):
    from glare_ray.attribution.corpus import read_texts
    from glare_ray.sweep.catalog import Catalog

    data = Catalog(tmp_path).data(name)
    assert len(read_texts(data.path, data.layout)[0]) == rows
