"""python -m tests.benchmarks.ask [--quick] [--parser P]

Each question type's SQL on a million synthetic images, asked of the largest of ten classes, and the median time from
a question to its whole answer with the store's best 135M parser loaded. `ratio` is the least room under any target.
"""

import argparse
import json
import statistics
from pathlib import Path
from random import Random

from glare_ray.asking import Asker
from glare_ray.explanations.database import FORMAT_VERSION, Database, build_database
from glare_ray.explanations.synthetic import synthetic_explanations
from glare_ray.nl2sql.guard import run_query
from glare_ray.nl2sql.questions.templates import generate, question_types
from glare_ray.nl2sql.trained import MANIFEST, read_manifest
from glare_ray.store.store import Store
from glare_ray.sweep.catalog import Catalog
from tests.benchmarks.timing import glare, timed

STORE = Store("results")
TARGETS = {"answer": 2.0, "sql": 0.2, "combos": 1.0}


def took(function, *arguments):
    return timed(function, *arguments)[1]


def sql_seconds(images: int) -> dict[str, float]:
    path = STORE.root / "bench" / f"synthetic-{images}-v{FORMAT_VERSION}.duckdb"
    if not path.exists():
        names = [f"class_{n}" for n in range(10)], [f"object_{n}" for n in range(150)]
        print(f"built {images:,} images in {took(build_database, synthetic_explanations(*names, images), path):.1f} s")
    with Database(path) as database:
        query = database.connection.execute
        [(c,), (d,)] = query("SELECT class FROM images GROUP BY 1 ORDER BY count(*) DESC LIMIT 2").fetchall()
        [(a,), (b,)] = query(
            "SELECT object FROM uses WHERE class = ? GROUP BY 1 ORDER BY count(*) DESC LIMIT 2", [c]
        ).fetchall()
        seconds = {}
        for name, kind in question_types().items():
            variants = {kind.fill({"c": c, "d": d, "a": a, "b": b, "k": "10"}, Random(seed)).sql for seed in range(8)}
            seconds[name] = max(statistics.median(took(run_query, database, sql) for _ in range(3)) for sql in variants)
            print(f"{name:26} {1000 * seconds[name]:7.1f} ms")
    return seconds


def best_135m() -> Path | None:
    manifests = {path.parent: read_manifest(path.parent) for path in STORE.root.glob(f"trials/*/files/{MANIFEST}")}
    scores = {
        folder: one.validation_score or 0 for folder, one in manifests.items() if one.pairs and "135m" in one.name
    }
    return max(scores, key=scores.__getitem__, default=None)


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--quick", action="store_true")
    arguments.add_argument("--parser")
    options = arguments.parse_args()

    seconds = sql_seconds(20_000 if options.quick else 1_000_000)
    if not (options.parser or best_135m()):
        glare("run", "quickstart", "--no-report")
    parser = options.parser or best_135m()
    with Asker(Catalog(Path.cwd()).data("sample-explanations").path, parser=parser) as asker:
        first, *questions = generate(asker.vocabulary, 4 if options.quick else 41, "validation")
        print(f"first answer, with loading {parser}: {took(asker.ask, first.text):.1f} s")
        answers = [took(asker.ask, question.text) for question in questions]

    combos = seconds.pop("combos")
    found = {"answer": statistics.median(answers), "sql": max(seconds.values()), "combos": combos}
    summary = {
        "name": "ask",
        "peer": "the targets: 2 s an answer, 200 ms a query, 1 s for combinations",
        "ratio": round(min(TARGETS[key] / found[key] for key in found), 2),
        "median_answer_seconds": round(found["answer"], 3),
        "questions": len(answers),
        "slowest_type": max(seconds, key=seconds.__getitem__),
        "slowest_sql_seconds": round(found["sql"], 3),
        "combos_seconds": round(combos, 3),
    }
    print(json.dumps(summary))


if __name__ == "__main__":
    main()
