"""Questions about an explanation database, from Python: `glare_ray.ask(question, db=...)`, or an `Asker` for many."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from glare_ray.errors import UserError, nearest
from glare_ray.explanations.database import open_database
from glare_ray.explanations.names import read_aliases, read_names
from glare_ray.nl2sql.answers.answer import Answer, answer_parse
from glare_ray.nl2sql.answers.rewording import Reworder, is_faithful
from glare_ray.nl2sql.baselines import RegexParser
from glare_ray.nl2sql.recipe import Parse, Parser
from glare_ray.nl2sql.trained import MANIFEST, load_parser, read_manifest
from glare_ray.nl2sql.vocabulary import Vocabulary
from glare_ray.store.store import Store


class Asker:
    """Keeps a database open, and loads a parser when the first question needs it.

    `parser` is a trial, its folder, or "regex"; by default, the best in `store`. `wording` names a chat model.
    """

    def __init__(
        self,
        db: Path | str,
        *,
        parser: Path | str | None = None,
        store: Path | str = "results",
        names: Path | str | None = None,
        aliases: Path | str | None = None,
        wording: str | None = None,
    ) -> None:
        self._choice, self._store, self._wording = parser, store, wording
        self.database = open_database(
            Path(db),
            mask_names=read_names(Path(names)) if names else None,
            aliases=read_aliases(Path(aliases)) if aliases else None,
        )
        self.vocabulary = Vocabulary.of(self.database)

    @cached_property
    def parser_folder(self) -> Path | None:
        """None for the regex baseline."""
        return None if self._choice == "regex" else find_parser(Store(self._store), self._choice)

    @cached_property
    def parser(self) -> Parser:
        return load_parser(self.parser_folder, _device()) if self.parser_folder else RegexParser()

    def ask(self, question: str) -> Answer:
        return self.ask_all([question])[0]

    def ask_all(self, questions: Sequence[str]) -> list[Answer]:
        """Parses in batches."""
        parses = zip(questions, self.parser.parse(questions, self.vocabulary), strict=True)
        return [self._worded(answer_parse(self.database, question, parse)) for question, parse in parses]

    def sql(self, sql: str) -> Answer:
        return self._worded(answer_parse(self.database, sql, Parse(sql=sql), written_by_user=True))

    @cached_property
    def _reworder(self) -> Callable[[str], str]:
        from glare_ray.sweep.catalog import Catalog
        from glare_ray.sweep.hub import fetch

        model = Catalog(Path.cwd()).model(str(self._wording))
        fetch(model)
        return Reworder(model.source, model.revision, _device())

    def _worded(self, answer: Answer) -> Answer:
        if not self._wording or answer.status == "refused":
            return answer
        written = self._reworder(answer.answer)
        names = [*self.database.classes, *self.database.true_classes, *self.database.objects]
        return (
            replace(answer, answer=written, wording="model") if is_faithful(written, answer.answer, names) else answer
        )

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def ask(question: str, db: Path | str, **options: Any) -> Answer:
    """Answers one question. `options` are those of `Asker`."""
    with Asker(db, **options) as asker:
        return asker.ask(question)


def find_parser(store: Store, choice: Path | str | None) -> Path:
    """The `files` folder of the chosen trial, or of the finished one with the highest validation score."""
    trials = {name: store.trial(name) / "files" for name in store.names()}
    trials = {name: folder for name, folder in trials.items() if (folder / MANIFEST).is_file()}
    if choice is not None:
        for folder in Path(choice) / "files", Path(choice), trials.get(str(choice)):
            if folder and (folder / MANIFEST).is_file():
                return folder
        raise UserError(
            f"'{choice}' is no parser's folder, nor one in {store.root}. {nearest(str(choice), [*trials, 'regex'])}"
        )

    scores = {}
    for name, folder in trials.items():
        try:
            manifest = read_manifest(folder)
        except UserError:
            continue  # Of another format: it must not hide the usable ones.
        if manifest.pairs:
            scores[name] = manifest.validation_score if manifest.validation_score is not None else -1, manifest.pairs
    for name in sorted(scores, key=scores.__getitem__, reverse=True):
        if store.status(name).state == "done":
            return trials[name]
    raise UserError(
        f"{store.root} holds no trained parser. Train one with `glare run grounded-cpu`, name one with --parser, "
        "or write the query yourself with --sql."
    )


def _device() -> str:
    import torch

    return "cuda" if torch.cuda.is_available() else "cpu"
