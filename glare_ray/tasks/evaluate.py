"""Scores a parser on one set of questions: generate, check, execute, compare."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal, Self

from pydantic import Field, model_validator

from glare_ray.errors import UserError
from glare_ray.nl2sql.questions.perturbations import Perturbation
from glare_ray.nl2sql.recipe import load_recipe
from glare_ray.sweep.inputs import Data, Params, Upstream
from glare_ray.sweep.task import Context, ShardedTask, Tables
from glare_ray.tasks._tables import table

if TYPE_CHECKING:
    from pathlib import Path

    import pyarrow as pa

    from glare_ray.nl2sql.questions.templates import Question
    from glare_ray.nl2sql.recipe import Parser
    from glare_ray.nl2sql.scoring import Scorer
    from glare_ray.nl2sql.trained import TrainedParser

_QUESTION = {"question_id": "int64", "question_set": "string", "type": "string", "question": "string", "gold": "string"}


class EvaluateParams(Params):
    explanations: Data = Field(description="A file or database; a YAML file of names gives a synthetic one")
    parser: Upstream | None = Field(None, description="A `finetune` trial")
    baseline: Literal["regex", "zero"] | None = Field(None, description="In place of `parser`")
    questions: Literal["fresh", "transfer", "ood"] | Perturbation | None = Field(None, description="Default: fresh")
    file: Data | None = Field(None, description="In place of `questions`: a table with `question`, `sql` and `type`")
    limit: int | None = Field(None, ge=1, description="The set's first questions only; of a perturbation, originals")
    switches: dict[str, Any] = Field({}, description="Options of the parser's recipe to change for this evaluation")

    @model_validator(mode="after")
    def _one_of_each(self) -> Self:
        if (self.parser is None) == (self.baseline is None):
            raise ValueError("give either `parser: {from: STAGE}` or `baseline`.")
        if self.file and self.questions:
            raise ValueError("give either `questions` or `file`.")
        return self


class Evaluate(ShardedTask[EvaluateParams]):
    params = EvaluateParams
    tables = {"answers": ("question_id",)}

    def check(self, params: EvaluateParams) -> None:
        if params.parser and params.parser.task != "finetune":
            raise UserError(f"`parser` must come from a `finetune` stage, not from `{params.parser.task}`.")
        if params.parser:
            load_recipe(params.parser.params["recipe"], params.switches)
        elif params.switches:
            raise UserError("A baseline has no `switches`.")
        if params.file and params.file.path.exists():
            _read_questions(params.file)

    def rows(self, params: EvaluateParams) -> pa.Table:
        from glare_ray.nl2sql.questions import sets

        name, scorer = "file" if params.file else params.questions or "fresh", _scorer(params)
        originals = _read_questions(params.file) if params.file else _generated(scorer, name == "ood")
        numbered = dict(enumerate(originals[: params.limit]))
        if params.questions not in (None, "fresh", "transfer", "ood"):
            numbered = sets.perturbed(originals[: params.limit], params.questions, scorer.vocabulary)
        rows = [
            {"question_id": number, "type": one.type, "question": one.text, "gold": one.sql}
            | {"question_set": sets.ood_part(one.type) if name == "ood" else name}
            for number, one in numbered.items()
        ]
        return table(rows, **_QUESTION)

    def shard_rows(self, params: EvaluateParams) -> int:
        return 128 if params.parser else 10_000

    def shard(self, params: EvaluateParams, rows: pa.Table, context: Context) -> Tables:
        from glare_ray.nl2sql.guard import Rejected

        scorer, (label, parser) = _scorer(params), _parser(params, context)
        answers = []
        parses = parser.parse(rows["question"].to_pylist(), scorer.vocabulary)
        for row, parse in zip(rows.to_pylist(), parses, strict=True):
            try:
                score = scorer.score(row["gold"], parse)
            except Rejected as rejection:
                raise UserError(f"The right SQL for '{row['question']}' does not run. {rejection}") from None
            answers.append(row | vars(parse) | vars(score) | {"parser": label, "predicted": parse.sql})
        texts = dict.fromkeys(("parser", "output", "predicted", "reason", "answer"), "string")
        flags = ("refused", "fenced", "parsed", "executed", "relaxed", "partial", "strict", "sane", "trivial")
        return {"answers": table(answers, **_QUESTION, **texts, confidence="float64", **dict.fromkeys(flags, "bool"))}


def _read_questions(file: Data) -> list[Question]:
    from glare_ray.nl2sql.questions.templates import Question
    from glare_ray.tables import read_table

    rows = read_table(file.path, ["question", "sql"], ["type"], **file.layout).to_pylist()
    if not rows:
        raise UserError(f"{file.path} holds no questions.")
    return [Question(*(str(row.get(key) or "").strip() for key in ("question", "sql", "type"))) for row in rows]


def _scorer(params: EvaluateParams) -> Scorer:
    return _open(params.explanations.model_dump_json())


@lru_cache(maxsize=2)
def _open(explanations: str) -> Scorer:
    from glare_ray.nl2sql.scoring import Scorer
    from glare_ray.nl2sql.vocabulary import open_explanations

    data = Data.model_validate_json(explanations)
    return Scorer(open_explanations(data.path, data.layout))


@lru_cache(maxsize=4)
def _generated(scorer: Scorer, ood: bool) -> list[Question]:
    from glare_ray.nl2sql.questions.sets import fresh, out_of_distribution

    return (out_of_distribution if ood else fresh)(scorer.database)


def _parser(params: EvaluateParams, context: Context) -> tuple[str, Parser]:
    from glare_ray.nl2sql.baselines import BASELINES

    if not params.parser:
        return str(params.baseline), BASELINES[str(params.baseline)]
    parser = _load(params.parser.folder / "files", context.device, context.shrink)
    return parser.manifest.label, parser.with_options(params.switches)


@lru_cache(maxsize=1)
def _load(folder: Path, device: str, shrink: int) -> TrainedParser:
    from glare_ray.nl2sql.trained import load_parser

    _load.cache_clear()  # Otherwise the last model would stay on the device while this one loads.
    return load_parser(folder, device, shrink=shrink)
