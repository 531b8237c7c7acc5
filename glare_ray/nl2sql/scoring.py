"""Runs a parser's SQL beside the gold SQL and records what happened. Rates are left to the reports' SQL."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass

from sqlglot import exp

from glare_ray.explanations.database import Database
from glare_ray.nl2sql import matching
from glare_ray.nl2sql.guard import Rejected, Result, check, run_query
from glare_ray.nl2sql.recipe import Parse
from glare_ray.nl2sql.vocabulary import Vocabulary
from glare_ray.nl2sql.witnesses import witness

_WITNESSES = 3


@dataclass(kw_only=True)
class Score:
    reason: str = ""
    """Why there is no answer."""
    fenced: bool = False
    parsed: bool = False
    executed: bool = False
    relaxed: bool = False
    partial: bool = False
    strict: bool = False
    sane: bool | None = None
    answer: str | None = None
    """A digest of the result set, for comparing the answers to paraphrases."""
    trivial: bool | None = None
    """The gold answer is zero or empty."""


class Scorer:
    def __init__(self, database: Database) -> None:
        self.database, self.vocabulary = database, Vocabulary.of(database)
        self._witnesses: list[Database] = []

    def score(self, gold_sql: str, parse: Parse) -> Score:
        """With no gold SQL, only a refusal is right."""
        gold = run_query(self.database, gold_sql) if gold_sql else None
        score = Score(reason=parse.reason, trivial=matching.is_trivial(gold) if gold else None)
        if parse.sql is None:
            score.relaxed = score.strict = parse.refused and gold is None
            return score
        score.fenced = True
        try:
            found = gold if gold and parse.sql == gold_sql else run_query(self.database, parse.sql)
        except Rejected as rejection:
            score.reason, score.parsed = str(rejection), rejection.stage != "syntax"
            return score
        score.parsed = score.executed = True
        score.sane = is_sane(check(parse.sql), found, self.vocabulary)
        score.answer = hashlib.sha256(repr(matching.canonical(found)).encode()).hexdigest()[:16]
        if gold:
            score.strict = found is gold or self._strict(gold_sql, parse.sql, gold, found)
            score.relaxed = score.strict or self._relaxed(gold_sql, parse.sql, gold, found)
            score.partial = not score.relaxed and matching.partial_match(gold, found)
        return score

    def close(self) -> None:
        while self._witnesses:
            self._witnesses.pop().close()

    def _relaxed(self, gold_sql: str, sql: str, gold: Result, found: Result) -> bool:
        if matching.relaxed_match(gold, found):
            return True
        query, limit = check(sql), check(gold_sql).args.get("limit")
        if query.args.get("limit") == limit:
            return False
        query.set("limit", limit)  # A different LIMIT is forgiven by running with the gold one.
        try:
            return matching.relaxed_match(gold, run_query(self.database, query.sql("duckdb")))
        except Rejected:
            return False

    def _strict(self, gold_sql: str, sql: str, gold: Result, found: Result) -> bool:
        ordered = matching.asks_for_order(check(gold_sql))
        if not matching.strict_match(gold, found, ordered=ordered):
            return False
        for database in self._each_witness():
            try:
                gold = run_query(database, gold_sql)
            except Rejected:  # Too large on dense data, so this witness cannot tell.
                continue
            try:
                if not matching.strict_match(gold, run_query(database, sql), ordered=ordered):
                    return False
            except Rejected:
                return False
        return True

    def _each_witness(self) -> Iterator[Database]:
        for seed in range(_WITNESSES):
            if seed == len(self._witnesses):
                self._witnesses.append(witness(self.vocabulary, seed))
            yield self._witnesses[seed]


def is_sane(query: exp.Query, result: Result, vocabulary: Vocabulary) -> bool:
    """The domain constraints: no negative number, percentages up to 100, and only names that the database has."""
    names = {"class": vocabulary.classes, "object": vocabulary.objects}
    selected = query.selects if len(query.selects) == len(result.columns) else []
    for index, column in enumerate(result.columns):
        values = [row[index] for row in result.rows if row[index] is not None]
        numbers = [value for value in values if isinstance(value, int | float)]
        node = selected[index].unalias() if selected else None
        percentage = isinstance(node, exp.Anonymous) and node.name.lower() == "pct"
        percentage |= isinstance(node, exp.Div) and node.sql().startswith("100 *")
        if not all(0 <= number <= (100 if percentage else 1e300) for number in numbers):
            return False
        if column in names and not all(value in names[column] for value in values):
            return False
    return True
