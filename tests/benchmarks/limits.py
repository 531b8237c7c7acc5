"""make bench ONLY=limits

Input past each stated limit, under a cap of 2 GiB and 30 s; then each entry point at a usual size and at ten times it.
Seconds are processor time. `ratio` is ten over the steepest growth, so 1 is linear.
"""

import os
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import yaml
from PIL import Image
from pyarrow import csv

from glare_ray.explanations.synthetic import synthetic_explanations
from tests.benchmarks.timing import GLARE, conclude
from tests.explanations.stripes import CLASSIFIER, write_folder

CAPPED = ["prlimit", f"--data={2 * 2**30}", "--cpu=30"]
EXPLAIN = [GLARE, "explain", "--model", "distilbert-sst2", "--steps", "2", "--json"]
SEARCH = """
from pathlib import Path
from glare_ray import Context, Data
from glare_ray.tasks.msx import MsxParams, MsxSearch
given = MsxParams(images=Data(name="i", path=Path("images")), function=Data(name="f", path=Path("classifier.py")))
found = MsxSearch().shard(given, MsxSearch().rows(given), Context(files=Path(), scratch=Path()))
print(found["searches"]["problem"][0].as_py() or "")
"""


def spent(command):
    """Processor seconds, peak GiB, the exit status, and the last line of output."""
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        *_, last = ["", *process.stdout.read().decode().splitlines()]
        _, status, usage = os.wait4(process.pid, 0)
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 2**20, os.waitstatus_to_exitcode(status), last


def write(name, text):
    Path(name).write_text(text)
    return name


def plan(**spec):
    params = {"model": "distilbert-sst2", "texts": "sample-sentences"} | spec.pop("params", {})
    return [GLARE, "plan", write("spec.yaml", yaml.safe_dump({"task": "attribute", "params": params, **spec}))]


def texts(count):
    return write(
        "texts.csv", "id,text\n" + "".join(f'{n},"Well, we did not give up {n} times."\n' for n in range(count))
    )


def explanations(images):
    if not (path := Path(f"{images}.csv")).exists():
        rows = synthetic_explanations([f"class{n}" for n in range(10)], [f"object{n}" for n in range(150)], images)
        joined = pc.binary_join(rows["objects"].cast(pa.list_(pa.string())), "|")
        csv.write_csv(rows.drop_columns("objects").append_column("objects", joined), path)
    return path


def ask(*words, images=10_000):
    return [GLARE, "ask", "--db", f"{images}.duckdb", "--json", *words]


def search(megapixels):
    folder, side = Path("images"), int(megapixels**0.5 * 1000)
    if not folder.exists():
        write_folder(folder, {"one": ("red", "green", "blue", "grey")})
        write("classifier.py", CLASSIFIER)
    for path in folder.glob("*/one.png"):
        Image.open(path).resize((side, side), Image.Resampling.NEAREST).save(path, compress_level=1)
    return [sys.executable, "-c", SEARCH]


def huge_table():
    os.truncate(write("huge.csv", "text\nhello\n"), 5 * 2**30)
    return [GLARE, "import", "huge.csv", "-o", "huge.duckdb"]


def python(code):
    return [sys.executable, "-c", f"import glare_ray; {code}"]


_ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(20))
_QUESTION = "What percentage of class{} images contain object{}?\n"
USUAL = {
    "plan, texts": (100_000, lambda n: plan(params={"texts": texts(n)})),
    "read_table, rows": (100_000, lambda n: python(f"glare_ray.read_table('{texts(n)}', ['text'])")),
    "plan, YAML values": (1_000, lambda n: plan(grid={"steps": list(range(2, n + 2))})),
    "import, images": (10_000, lambda n: [GLARE, "import", explanations(n), "-o", f"{n}.duckdb"]),
    "ask --sql, images": (10_000, lambda n: ask("--sql", "SELECT object,count(*) FROM uses GROUP BY 1", images=n)),
    "ask(), images in a CSV": (
        10_000,
        lambda n: python(f"glare_ray.ask('Top 5 objects in class1', '{n}.csv', parser='regex')"),
    ),
    "ask --file --html, questions": (
        100,
        lambda n: ask(
            *("--parser", "regex", "--html", "page.html", "--file"),
            write("questions.txt", "".join(_QUESTION.format(at % 10, at // 10) for at in range(n))),
        ),
    ),
    "explain --html, texts": (20, lambda n: [*EXPLAIN, "--file", texts(n), "--html", "page.html"]),
    "explain(), words in a text": (
        200,
        lambda n: python(f"glare_ray.explain('We did not give up. ' * {n // 5}, 'distilbert-sst2', steps=2)"),
    ),
    "msx, megapixels": (2, search),
}
PAST = {
    "a grid of 10^8": lambda: plan(grid={key: list(range(2, 10_002)) for key in ("steps", "limit")}),
    "YAML of 20 MB": lambda: [GLARE, "plan", write("spec.yaml", "task: " + "a" * 20_000_000)],
    "YAML 100,000 deep": lambda: [GLARE, "plan", write("spec.yaml", "task: " + "[" * 100_000 + "]" * 100_000)],
    "YAML aliases for 9^20": lambda: [GLARE, "plan", write("spec.yaml", _ALIASES)],
    "a table of 5 GiB": huge_table,
    "a text of 5 MB": lambda: [*EXPLAIN, "--file", write("long.txt", "word " * 1_000_000)],
    "a question of 100 kB": lambda: ask("--parser", "regex", "How many class1 images " * 4_000),
    "a query of 100 kB": lambda: ask("--sql", "SELECT 1" + "+1" * 50_000),
    "81 megapixels": lambda: search(81),
}


def main():
    growth = []
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        for name, (size, command) in USUAL.items():
            usual, tenfold = (spent(command(count)) for count in (size, 10 * size))
            assert usual[2] == tenfold[2] == 0, (name, usual, tenfold)
            growth += [tenfold[0] / usual[0], tenfold[1] / usual[1]]
            figures = (f"{seconds:5.1f} s {gib:5.2f} GiB" for seconds, gib, *_ in (usual, tenfold))
            print(f"{name:30}{size:>8,}: {next(figures)}; tenfold: {next(figures)}", flush=True)
        for name, command in PAST.items():
            seconds, gib, status, last = spent([*CAPPED, *command()])
            print(f"{name:30}{seconds:5.1f} s {gib:5.2f} GiB, exit {status}: {last[-110:]}", flush=True)
            assert status == 2 or (status == 0 and ('"refused"' in last or "over the limit" in last))
    conclude("limits", "linear growth", 10 / max(growth))


if __name__ == "__main__":
    main()
