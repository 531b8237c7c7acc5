"""A program's `having`: which groups are kept, by a number, by their average, or by one group's own figure."""

from collections.abc import Sequence
from typing import Literal

from glare_ray.escaping import sql_string
from glare_ray.nl2sql.grounded.conditions import OPERATOR_WORDS, Conditions, spoken
from glare_ray.nl2sql.grounded.program import AVERAGES, LITERALS, ProgramError

Group = Literal["class", "object", "other"]


def is_number(conditions: Conditions, bound: str) -> bool:
    return bound in conditions.linked.numbers or bound in LITERALS


def having(
    conditions: Conditions,
    bounds: Sequence[tuple[str, str]],
    column: str,
    scale: str,
    group: Group,
    pooled: str = "",
) -> tuple[str, str]:
    """The clause that follows GROUP BY, and its words. `pooled` computes the figure with no grouping."""
    names = {"class": conditions.linked.classes, "object": conditions.linked.objects}.get(group, {})

    def side(bound: str) -> tuple[str, str]:
        if is_number(conditions, bound):
            value = conditions.number(bound, scale)
            return value, value + "%" * (scale == "percent")
        if bound == "overall" and pooled and scale != "whole":
            return f"({pooled})", "that of all classes pooled"
        if bound in AVERAGES:
            return f"avg({column}) OVER ()", "the average"
        if bound not in names:
            raise ProgramError("a comparison of unlike things")
        own = f"max(CASE WHEN {group}={sql_string(names[bound])} THEN {column} END) OVER ()"
        return f"coalesce({own},0)" if scale == "whole" else own, f"{spoken(names[bound])}'s"

    sides = [(operator, *side(bound)) for operator, bound in bounds]
    tests = " AND ".join(f"{column}{operator}{sql}" for operator, sql, _ in sides)
    words = " and ".join(f"{OPERATOR_WORDS[operator]} {said}" for operator, _, said in sides)
    return f" {'QUALIFY' if ' OVER ()' in tests else 'HAVING'} {tests}", words
