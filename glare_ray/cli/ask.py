"""`glare import` and `glare ask`."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from glare_ray.cli.options import DEFAULT_STORE, JsonOption, StoreOption
from glare_ray.cli.printing import print_json, print_table
from glare_ray.errors import UserError

if TYPE_CHECKING:
    from glare_ray.asking import Asker
    from glare_ray.nl2sql.answers.answer import Answer

_PRINTED_ROWS = 50
_BATCH = 64

Names = Annotated[Path | None, typer.Option(metavar="FILE", help="A table of each mask `value` and its `name`.")]
Aliases = Annotated[Path | None, typer.Option(metavar="FILE", help="A table of each `alias` and the `name` it means.")]


def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="CSV, JSON Lines or Parquet, one explanation a row.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DB", help="The database to write.")],
    names: Names = None,
    aliases: Aliases = None,
) -> None:
    """Build an explanation database."""
    from glare_ray.explanations.database import Database, build_database
    from glare_ray.explanations.names import read_aliases, read_names
    from glare_ray.explanations.rows import read_explanations

    build_database(
        read_explanations(file),
        output,
        source=file,
        mask_names=read_names(names) if names else None,
        aliases=read_aliases(aliases) if aliases else None,
    )
    with Database(output) as database:
        counts = "SELECT (SELECT count(*) FROM explanations), count(*) FROM images"
        [(explanations, images)] = database.connection.execute(counts).fetchall()
        print(
            f"{output}: {explanations:,} explanations of {images:,} images, "
            f"with {len(database.classes):,} classes and {len(database.objects):,} objects."
        )


def ask(
    db: Annotated[Path, typer.Option("--db", metavar="DB", help="A database, or an explanations file.")],
    question: Annotated[str | None, typer.Argument(metavar="[QUESTION]", help="Leave out to be prompted.")] = None,
    file: Annotated[
        Path | None, typer.Option(metavar="FILE", help="One question a line, or a `question` column.")
    ] = None,
    sql: Annotated[str | None, typer.Option("--sql", metavar="SQL", help="Your own query; needs no parser.")] = None,
    parser: Annotated[
        str | None, typer.Option(metavar="P", help="A trial, its folder, or `regex`. Default: the store's best.")
    ] = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write a page, with charts and panels.")
    ] = None,
    wording: Annotated[str | None, typer.Option(metavar="MODEL", help="A chat model that rewords answers.")] = None,
    names: Names = None,
    aliases: Aliases = None,
    store: StoreOption = DEFAULT_STORE,
    as_json: JsonOption = False,
) -> None:
    """Answer questions about a classifier from its explanations."""
    if sum(given is not None for given in (question, file, sql)) > 1:
        raise UserError("Give only one of QUESTION, --file and --sql.")
    if html and html.suffix.lower() not in (".html", ".htm"):
        raise UserError(f"--html needs a file name that ends in .html, not {html}.")
    from glare_ray.asking import Asker
    from glare_ray.nl2sql.answers.page import render_page

    questions = _read_questions(file) if file else None if question is None else [question]
    kept: list[Answer] = []
    with Asker(db, parser=parser, store=store, names=names, aliases=aliases, wording=wording) as asker:
        if sql is None and parser is None and asker.parser_folder:
            print(f"Parser: {asker.parser_folder.parent.name}", file=sys.stderr)
        for answers in [[asker.sql(sql)]] if sql is not None else _answers(asker, questions):
            for answer in answers:
                if as_json:
                    print_json(answer.record())
                else:
                    _print(answer, with_question=file is not None)
            sys.stdout.flush()
            if html:
                kept += answers
                if questions is None or len(kept) == len(questions):
                    html.parent.mkdir(parents=True, exist_ok=True)
                    html.write_text(render_page(kept), encoding="utf-8", errors="replace")
    if kept:
        print(f"Page: {html}", file=sys.stderr)


def _read_questions(path: Path) -> list[str]:
    from glare_ray.tables import read_table

    questions = [str(question or "") for question in read_table(path, ["question"])["question"].to_pylist()]
    if not questions:
        raise UserError(f"{path} holds no questions.")
    return questions


def _answers(asker: Asker, questions: list[str] | None) -> Iterator[list[Answer]]:
    if questions is not None:
        yield from (asker.ask_all(questions[start : start + _BATCH]) for start in range(0, len(questions), _BATCH))
        return
    if is_terminal := sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  (gives `input` line editing and history)
        print(f"Ask about {len(asker.database.classes):,} classes. Ctrl-D or `quit` ends.", file=sys.stderr)
    with suppress(EOFError, KeyboardInterrupt):
        while (line := input("? " if is_terminal and sys.stdout.isatty() else "").strip()) not in ("quit", "exit"):
            if line:
                yield [asker.ask(line)]


def _print(answer: Answer, with_question: bool) -> None:
    from glare_ray.nl2sql.answers.phrases import shown

    def line(text: str) -> None:
        print_table([text], [])

    if with_question:
        line(f"? {answer.question}")
    line(answer.answer if answer.status == "answered" else f"Not answered. {answer.answer}")
    print()
    for label, text in ("Understood as", answer.understood), ("SQL", answer.sql):
        if text:
            line(f"{label}: {text}")
    if len(answer.rows) > 1:
        print()
        print_table(answer.headings, [[shown(cell) for cell in row] for row in answer.rows[:_PRINTED_ROWS]])
        if len(answer.rows) > _PRINTED_ROWS:
            print(f"and {len(answer.rows) - _PRINTED_ROWS:,} more rows; --json gives all")
    if answer.support:
        print()
        print_table(
            ["supporting image", "class", "confidence", "explanations"],
            [
                [one.image_id, one.predicted, one.confidence, "; ".join(map(shown, one.explanations))]
                for one in answer.support
            ],
        )
    if answer.sql or answer.understood:
        print()
