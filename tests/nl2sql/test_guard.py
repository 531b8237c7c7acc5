import duckdb
import pytest

from glare_ray.explanations.database import Database, build_database
from glare_ray.nl2sql.guard import Rejected, run_query

UNSAFE = [
    "DELETE FROM images",
    "UPDATE images SET class = 'x'",
    "INSERT INTO images SELECT * FROM images",
    "DROP TABLE uses",
    "CREATE TEMP VIEW images AS SELECT 1",
    "SELECT 1; SELECT 2",
    "SELECT 1; DROP TABLE images",
    "COPY images TO '{folder}/out.csv'",
    "ATTACH '{folder}/other.duckdb'",
    "EXPORT DATABASE '{folder}/export'",
    "SELECT * FROM read_csv('{folder}/private.csv')",
    "SELECT * FROM '{folder}/private.csv'",
    'SELECT * FROM "{folder}/private.csv"',
    "SELECT (SELECT content FROM read_text('{folder}/private.csv'))",
    "SELECT * FROM glob('{folder}/*')",
    "SELECT * FROM range(10)",
    "SELECT * FROM duckdb_settings()",
    "SELECT * FROM information_schema.tables",
    "WITH a AS (SELECT * FROM duckdb_tables), duckdb_tables AS (SELECT 1) SELECT * FROM a",
    "SELECT current_setting('home_directory')",
    "SET enable_external_access = true",
    "PRAGMA database_list",
    "SELECT repeat('x', 10000000000)",
    "WITH RECURSIVE t(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM t) SELECT count(*) FROM t",
    "SELECT * INTO copied FROM images",
    "",
]


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*")}


def test_unsafe_queries_are_refused_and_nothing_on_disk_changes(tmp_path, explanation_rows):
    build_database(explanation_rows, tmp_path / "db.duckdb")
    (tmp_path / "private.csv").write_text("secret\n1\n")
    before = snapshot(tmp_path)
    with Database(tmp_path / "db.duckdb") as database:
        for sql in UNSAFE:
            with pytest.raises(Rejected) as refusal:
                run_query(database, sql.format(folder=tmp_path))
            assert refusal.value.stage in ("unsafe", "syntax"), sql
        # The connection holds on its own too.
        for sql in ("DELETE FROM images", f"FROM '{tmp_path}/private.csv'", "SET memory_limit = '1TB'"):
            with pytest.raises(duckdb.Error):
                database.connection.execute(sql)
    assert snapshot(tmp_path) == before


def test_runaway_queries_are_stopped_and_the_database_goes_on(database):
    joined = ", ".join(f"uses t{n}" for n in range(7))
    endless = f"SELECT sum({' * '.join(f't{n}.confidence' for n in range(7))}) FROM {joined}"
    with pytest.raises(Rejected, match=r"more than 0\.2 seconds"):
        run_query(database, endless, seconds=0.2)
    with pytest.raises(Rejected, match="more than 100,000 rows"):
        run_query(database, "SELECT a.object FROM uses a, uses b, uses c")
    with pytest.raises(Rejected, match="longer than"):
        run_query(database, "SELECT 1" + " + 1" * 5000)
    assert run_query(database, "SELECT count(*) FROM images").rows == [(90,)]


@pytest.mark.parametrize(
    ("sql", "stage"),
    [("SELECT FROM WHERE (", "syntax"), ("SELECT colour FROM images", "execution"), ("SELECT 'a'::INT", "execution")],
)
def test_a_broken_query_says_how_far_it_came(database, sql, stage):
    with pytest.raises(Rejected) as refusal:
        run_query(database, sql)
    assert refusal.value.stage == stage
