"""One question's answer, with its evidence, or the reason for refusing it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal

from sqlglot import exp

from glare_ray.errors import nearest
from glare_ray.explanations.database import Database
from glare_ray.nl2sql.answers.charts import Chart
from glare_ray.nl2sql.answers.phrases import column, equality, membership
from glare_ray.nl2sql.answers.summary import summarise
from glare_ray.nl2sql.answers.support import Support, supporting
from glare_ray.nl2sql.guard import Rejected, check, run_query
from glare_ray.nl2sql.recipe import Parse


@dataclass(frozen=True, kw_only=True)
class Answer:
    question: str
    status: Literal["answered", "refused"]
    answer: str
    """The sentence, or the reason for a refusal."""
    sql: str | None = None
    understood: str = ""
    columns: list[str] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    """The columns in words."""
    rows: list[tuple[Any, ...]] = field(default_factory=list)
    charts: list[Chart] = field(default_factory=list)
    support: list[Support] = field(default_factory=list)
    wording: Literal["plain", "model"] = "plain"

    def __str__(self) -> str:
        return self.answer

    def record(self) -> dict[str, Any]:
        """A line of `glare ask --json`."""
        keys = "question", "status", "sql", "columns", "rows", "answer", "understood", "wording"
        support = [
            {"image_id": one.image_id, "class": one.predicted, "explanations": one.explanations} for one in self.support
        ]
        return {key: getattr(self, key) for key in keys} | {"support": support}


def answer_parse(database: Database, question: str, parse: Parse, *, written_by_user: bool = False) -> Answer:
    """A name that the database lacks would give a confident zero, so a parser's query with one is refused."""
    if parse.sql is None:
        return Answer(question=question, status="refused", answer=parse.reason, understood=parse.understood)
    try:
        query = check(parse.sql)
        unknown = _unknown_name(database, query)
        if unknown and not written_by_user:
            return Answer(question=question, status="refused", answer=unknown, sql=parse.sql)
        result = run_query(database, parse.sql)
    except Rejected as rejection:
        return Answer(question=question, status="refused", answer=str(rejection), sql=parse.sql)
    summary = summarise(database, query, result, parse.understood)
    return Answer(
        question=question,
        status="answered",
        answer=f"{summary.sentence} {unknown}".strip(),
        sql=parse.sql,
        understood=parse.understood or summary.understood,
        columns=result.columns,
        headings=summary.headings,
        rows=result.rows,
        charts=summary.charts,
        support=supporting(database, query, result),
    )


def _unknown_name(database: Database, query: exp.Query) -> str:
    classes = {*database.classes, *database.true_classes}
    for node in query.walk():
        if column(node) == "true_class" and not database.true_classes:
            return "These explanations have no true_class column, so misclassification cannot be told."
        source, names, *_ = membership(node) or equality(node)
        for name in names:
            if source in ("class", "true_class") and name not in classes:
                return f"There is no class '{name}'. {nearest(name, classes)}"
            if source in ("object", "objects", "necessary") and name not in database.objects:
                return f"No explanation has an object '{name}'. {nearest(name, database.objects)}"
    return ""
