"""A query's SQL, and its reading in English. Columns and tie-breaks are those of the 24 published types."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from glare_ray.escaping import sql_string
from glare_ray.nl2sql.grounded.bounds import Group, having, is_number
from glare_ray.nl2sql.grounded.conditions import MEASURED, Conditions, spoken
from glare_ray.nl2sql.grounded.linking import Linked
from glare_ray.nl2sql.grounded.program import ORDINALS, STATISTICS, Clause, ProgramError, Query
from glare_ray.nl2sql.questions.templates import DEFAULT_RANKING

LARGEST_SET = 4
Expanded = tuple[str, str]


def _where(*conditions: str) -> str:
    return f" WHERE {joined}" if (joined := " AND ".join(filter(None, conditions))) else ""


def _require(condition: object, problem: str) -> None:
    if not condition:
        raise ProgramError(problem)


class _Expander:
    def __init__(self, query: Query, linked: Linked) -> None:
        self.query, self.conditions = query, Conditions(linked)
        self.classes = self.conditions.classes(query.scope)
        self.filters = [clause for clause in query.scope if not clause.single("class")]
        self.grouped = query.by_class or len(self.classes) > 1
        self.scope, self.said = self.conditions.all(query.scope), self.conditions.say(query.scope)
        self.relative = not all(is_number(self.conditions, bound) for _, bound in query.having)
        self.direction = "" if query.order == "bottom" else " DESC"
        self.cut, self.places, self.ranked = "", "", "all"
        if query.limit in ORDINALS:
            place = ORDINALS.index(query.limit) + 2
            self.cut, self.places = f" LIMIT 1 OFFSET {place - 1}", f"={place}"
            self.ranked = f"the {query.limit} from the {query.order} of the"
        elif query.order in ("top", "bottom"):
            limit = self.conditions.number(query.limit, "whole") if query.limit else DEFAULT_RANKING
            self.cut, self.places, self.ranked = f" LIMIT {limit}", f"<={limit}", f"the {query.order} {limit}"

    @property
    def by_share(self) -> bool:
        return any(self.conditions.is_share(bound) for _, bound in self.query.having)

    def measure(self, value: str, source: str, scale: str, said: str, scope: Sequence[Clause]) -> Expanded:
        """One figure, or one for each class, or one for each side of a split."""
        query, table = self.query, "explanations" if source == "explanations" else "images"
        rest = f"FROM {source}{_where(self.conditions.all(scope, table))}"
        if query.split:
            _require(not self.grouped, "a split by class and by a condition at once")
            test = self.conditions.clause(query.split, table)
            yes, no = (self.conditions.say_each([replace(query.split, negated=flag)]) for flag in (False, True))
            side = f"CASE WHEN {test} THEN {sql_string(yes)} WHEN NOT ({test}) THEN {sql_string(no)} END"
            return f"SELECT {side} side,{value} {rest} GROUP BY 1 ORDER BY 1", f"{said}, {yes} versus {no}"
        return self.by_class(value, rest, scale, said)

    def by_class(self, value: str, rest: str, scale: str, said: str) -> Expanded:
        if not self.grouped:
            return f"SELECT {value} {rest}", said
        column = {"percent": "p", "whole": "n"}.get(scale, "value")
        sql = f"SELECT class,{value} {column} {rest} GROUP BY 1"
        if not self.query.by_class:
            return f"{sql} ORDER BY 1", said
        said = f"{self.ranked} classes by {said}"
        if self.query.having:
            _require(not (self.relative and self.classes), "classes within a class")
            kept, words = having(self.conditions, self.query.having, column, scale, "class", f"SELECT {value} {rest}")
            sql, said = sql + kept, f"{said}, where that is {words}"
        return f"{sql} ORDER BY 2{self.direction},1{self.cut}", said

    def count(self) -> Expanded:
        query = self.query
        if query.unit in ("classes", "missing", "only", "shared"):
            sql, said = _HEADS[query.unit](_Expander(replace(query, head=query.unit), self.conditions.linked))
            return f"SELECT count(*) n FROM ({sql})", f"the number of {said}"
        if query.unit == "distinct":
            said = f"the number of distinct {self.conditions.say(query.scope, 'explanations').removeprefix('all ')}"
            return self.measure("count(DISTINCT objects)", "explanations", "whole", said, query.scope)
        if query.unit in ("objects", "needed"):
            if query.having and not query.by_class:
                sql, said = self.objects()
                return f"SELECT count(*) n FROM ({sql})", f"the number of {said.removeprefix('all ')}"
            said = f"the number of distinct {self.kind} in {self.said}"
            return self.by_class("count(DISTINCT object)", self.uses(), "whole", said)
        said = f"the number of {self.conditions.say(query.scope, query.unit)}"
        if self.grouped and self.filters:  # Counted, not filtered, so that a class with none has its row.
            value = f"countif({self.conditions.all(self.filters, query.unit)})"
            return self.measure(value, query.unit, "whole", said, [x for x in query.scope if x.single("class")])
        return self.measure("count(*)", query.unit, "whole", said, query.scope)

    def percent(self) -> Expanded:
        query, conditions = self.query, self.conditions
        _require(query.event, "a percentage of nothing")
        _require(not conditions.classes(query.event) or not self.classes, "an image has one predicted class")
        _require(len(conditions.classes(query.event)) < 2, "an image has one predicted class")
        _require(not set(query.event) <= set(query.scope), "the condition is its own denominator")
        event, words = conditions.all(query.event, query.unit), conditions.say_each(query.event)
        scope = conditions.say(query.scope, query.unit)
        if query.head == "every":
            said = f"whether {scope.removeprefix('all ')} are all {words}"
            return self.measure(f"bool_and({event})", "images", "plain", said, query.scope)
        return self.measure(f"pct({event})", query.unit, "percent", f"the percentage, of {scope}, {words}", query.scope)

    def any(self) -> Expanded:
        query = self.query
        _require(query.scope and not self.grouped, "no one thing to look for")
        sql = f"SELECT count(*)>0 FROM {query.unit}{_where(self.conditions.all(query.scope, query.unit))}"
        return sql, f"whether there are {self.conditions.say(query.scope, query.unit).removeprefix('all ')}"

    def statistic(self) -> Expanded:
        query = self.query
        column, source, name = MEASURED[query.argument]
        table = "explanations" if source == "explanations" else "images"
        said = f"{name} of {self.conditions.say(query.scope, table)}"
        if query.head == "spread":
            _require(not self.grouped and not query.split, "a distribution for each group")
            value = "least(floor(confidence*10),9)/10" if column == "confidence" else column
            rest = f"FROM {source}{_where(self.conditions.all(query.scope, table))} GROUP BY 1 ORDER BY 1"
            label = "confidence band" if column == "confidence" else name
            return f'SELECT {value} AS "{label}",count(*) images {rest}', f"the distribution of the {said}"
        scale = "confidence" if column == "confidence" else "plain"
        if query.head == "stats":
            value = ",".join(f"{function}({column})" for function in ("avg", "min", "median", "max"))
            return self.measure(value, source, scale, f"the mean, least, median and largest {said}", query.scope)
        value = {"mean": "avg", "std": "stddev"}.get(query.head, query.head) + f"({column})"
        name = {"min": "least", "max": "largest", "std": "standard deviation of the"}.get(query.head, query.head)
        return self.measure(value, source, scale, f"the {name} {said}", query.scope)

    @property
    def kind(self) -> str:
        return "necessary objects" if "needed" in (self.query.head, self.query.unit) else "objects"

    @property
    def anchors(self) -> set[str]:
        """The objects that the scope itself asks for, or that the question leaves out."""
        return {x for clause in self.filters if (x := clause.single("has", "need"))} | {*self.query.excluded}

    def uses(self) -> str:
        """The objects of the images in scope, apart from the anchors."""
        anchors = [f"object!={sql_string(self.conditions.linked.objects[x])}" for x in sorted(self.anchors)]
        necessary = "uses.necessary" if self.kind != "objects" else ""
        source = "uses JOIN images USING(image_id,class)" if self.filters else "uses"
        scope = self.conditions.all(self.query.scope, prefix="images.")
        return f"FROM {source}{_where(scope, necessary, *anchors)}"

    def objects(self) -> Expanded:
        query = self.query
        names = " and ".join(spoken(self.conditions.linked.objects[x]) for x in query.excluded)
        ranked = f"{self.ranked} {self.kind}{f' other than {names}' if names else ''}"
        said = f"{ranked} in {self.said}"
        if self.grouped:
            _require(not query.having, "a threshold for each class")
            rank = f" QUALIFY row_number() OVER (PARTITION BY class ORDER BY n{self.direction},object){self.places}"
            sql = f"SELECT class,object,count(*) n {self.uses()} GROUP BY 1,2{rank if self.cut else ''}"
            return f"{sql} ORDER BY 1,3{self.direction},2", f"{said}, for each class"
        if not query.having and not self.cut and self.kind == "objects":
            return f"SELECT DISTINCT object {self.uses()} ORDER BY 1", said
        _require(self.anchors.isdisjoint(bound for _, bound in query.having), "a comparison with what is left out")
        value, kept, words = self.frequency(group="object")
        sql = f"SELECT object,{value} {self.uses()} GROUP BY 1{kept} ORDER BY 2{self.direction},1{self.cut}"
        return sql, f"{ranked} in {words}{self.said}"

    def rank(self) -> Expanded:
        """The place of the one named object among those of the rest of the scope. Ties share one."""
        named = [clause for clause in self.filters if clause.single("has")]
        _require(len(named) == 1 and not self.grouped, "a place is that of one object in one ranking")
        rest = _Expander(
            replace(self.query, scope=[x for x in self.query.scope if x != named[0]]), self.conditions.linked
        )
        [name] = self.conditions.names(named[0].terms[0])
        columns = "object,rank() OVER (ORDER BY count(*) DESC) place,count(*) images"
        sql = f"SELECT {columns} {rest.uses()} GROUP BY 1 QUALIFY object={sql_string(name)}"
        return sql, f"the place of {spoken(name)} among the objects of {rest.said}, most frequent first"

    def frequency(self, count: str = "count(*)", group: Group = "other") -> tuple[str, str, str]:
        """A count, or its percentage where the threshold is a share; its HAVING clause; and that in words."""
        if not self.query.having:
            return f"{count} n", "", ""
        value = f"100*{count}/(SELECT {count} FROM images{_where(self.scope)}) p" if self.by_share else f"{count} n"
        kept, words = self.kept(value, group)
        return value, kept, f"{words} of "

    def kept(self, value: str, group: Group) -> tuple[str, str]:
        kept, words = having(
            self.conditions, self.query.having, value[-1], "percent" if self.by_share else "whole", group
        )
        return kept, words + " number" * self.relative

    def sets(self) -> Expanded:
        size = int(self.conditions.number(self.query.argument, "whole"))
        _require(1 <= size <= LARGEST_SET, f"combinations hold at most {LARGEST_SET} objects")
        columns = [f"{alias}.object" for alias in "abcd"[:size]]
        joins = "".join(f" JOIN uses {alias} USING(image_id,class)" for alias in "bcd"[: size - 1])
        joins += " JOIN images USING(image_id,class)" if self.filters else ""
        scope = self.conditions.all(self.query.scope, prefix="images.")
        where = _where(scope, *(f"{a}<{b}" for a, b in pairwise(columns)))
        said = f"sets of {size} objects that share an image, in {self.frequency()[2]}{self.said}"
        return self.tally(columns, f"FROM uses a{joins}{where}", said)

    def tally(self, columns: list[str], rest: str, said: str, count: str = "count(*)") -> Expanded:
        _require(not self.grouped, "a ranking for each class")
        keys = ",".join(str(column + 1) for column in range(len(columns)))
        value, kept, _ = self.frequency(count)
        sql = f"SELECT {','.join(columns)},{value} {rest} GROUP BY {keys}{kept}"
        return f"{sql} ORDER BY {value[-1]}{self.direction},{keys}{self.cut}", f"{self.ranked} {said}"

    def explanations(self) -> Expanded:
        scope = self.conditions.all(self.query.scope, "explanations")
        said = self.conditions.say(self.query.scope, "whole explanations").removeprefix("all ")
        said += f", in {self.frequency()[2]}the images" if self.query.having else ""
        column = "objects[1] AS object" if "size=1" in scope.split(" AND ") else "objects"
        return self.tally([column], f"FROM explanations{_where(scope)}", said)

    def confusion(self) -> Expanded:
        true = any(clause.single("true") for clause in self.filters)
        columns = ["class"] if true else ["true_class"] if self.classes else ["true_class", "class"]
        rest = f"FROM images{_where('class!=true_class', self.scope)}"
        return self.tally(columns, rest, f"confusions among {self.said}")

    def wide(self) -> Expanded:
        used = f"that {words}the classes use" if (words := self.frequency()[2]) else "by how many classes use them"
        said = f"objects {used}, in {self.said}"
        return self.tally(["object"], self.uses(), said, "count(DISTINCT class)")

    def listing(self) -> Expanded:
        column, source, name = MEASURED[self.query.argument]
        _require(column != "size", "images have several explanation sizes")
        sql = f"SELECT image_id,{column},class FROM {source}{_where(self.scope)} ORDER BY 2{self.direction},1{self.cut}"
        return sql, f"{self.ranked} {self.said.removeprefix('all ')}, by {name}"

    def classes_with(self) -> Expanded:
        _require(not self.classes, "classes within a class")
        if not self.query.having:
            said = f"classes that have {self.said.removeprefix('all ')}"
            return f"SELECT DISTINCT class FROM images{_where(self.scope)} ORDER BY 1", said
        share = self.by_share
        value = f"pct({self.scope}) p" if share else f"countif({self.scope}) n" if self.scope else "count(*) n"
        _require(self.scope or not share, "a percentage of nothing")
        kept, words = self.kept(value, "class")
        sql = f"SELECT class,{value} FROM images GROUP BY 1{kept} ORDER BY 2 DESC,1"
        return sql, f"classes with {words}{' of' * self.relative} {self.said.removeprefix('all ')}"

    def missing(self) -> Expanded:
        _require(not self.grouped, "objects missing from several classes")
        objects = self.conditions.linked.objects
        known = [f"object!={sql_string(objects[x])}" for clause in self.filters if (x := clause.single("has"))]
        known += [f"class={sql_string(name)}" for name in self.classes if self.filters]
        sql = f"SELECT object FROM uses{_where(*known)} EXCEPT SELECT object {self.uses()} ORDER BY 1"
        return sql, f"objects in none of the {self.said}"

    def set_operation(self) -> Expanded:
        shared = self.query.head == "shared"
        _require(not self.filters and len(self.classes) > shared, "objects are compared between plain classes")
        parts = [f"SELECT object FROM uses WHERE class={sql_string(name)}" for name in self.classes]
        parts += [parts[0].replace("class=", "class!=", 1)] * (len(parts) == 1)
        first, *others = map(spoken, self.classes)
        said = (
            f"and in {' and in '.join(others)}" if shared else f"but never in {' or '.join(others) or 'another class'}"
        )
        return (" INTERSECT " if shared else " EXCEPT ").join(parts) + " ORDER BY 1", f"objects in {first} {said}"

    def contrast(self) -> Expanded:
        _require(not self.filters and len(self.classes) in (1, 2), "objects are compared between two plain classes")
        tests = [f"class={sql_string(name)}" for name in self.classes] + [f"class!={sql_string(self.classes[0])}"]
        ours, theirs = (f"100*countif({test})/(SELECT count(*) FROM images WHERE {test})" for test in tests[:2])
        sql = f"SELECT object,{ours}-{theirs} points FROM uses GROUP BY 1{'' if self.cut else ' HAVING points>0'}"
        first, second, *_ = *map(spoken, self.classes), "all other"
        relation = "by their percentage of {} images minus" if self.cut else "whose percentage of {} images exceeds"
        said = f"{self.ranked} objects {relation.format(first)} that of {second} images"
        return f"{sql} ORDER BY 2{self.direction},1{self.cut}", said

    def ratio(self) -> Expanded:
        """Of two classes' images, or of their percentages, or else of the last two objects."""
        if len(self.classes) != 2:
            _require(not self.query.event, "a ratio of percentages needs two classes")
            return self.side_by_side()
        sides = [[clause, *self.filters] for clause in self.query.scope if clause.single("class")][:2]
        tests, names = [self.conditions.all(side) for side in sides], [self.conditions.say(side) for side in sides]
        if not self.query.event:
            sql = f"SELECT countif({tests[0]})/nullif(countif({tests[1]}),0) FROM images"
            return sql, f"the ratio of {names[0]} to {names[1]}"
        event, words = self.conditions.all(self.query.event), self.conditions.say_each(self.query.event)
        first, second = (f"(SELECT pct({event}) FROM images WHERE {test})" for test in tests)
        said = f"the percentage of {names[0]} {words}, divided by that of {names[1]}"
        return f"SELECT {first}/nullif({second},0) ratio", said

    def side_by_side(self) -> Expanded:
        """`compare` and `ratio`, whose last objects are the ones compared."""
        _require(not self.grouped, "objects and classes compared at once")
        ratio = self.query.head == "ratio"  # Only a ratio may set an object against its absence.
        named = [
            x for x in dict.fromkeys(self.filters) if (replace(x, negated=False) if ratio else x).single("has", "need")
        ]
        compared = named[-2:] if ratio else named
        _require(len(compared) > 1, "a comparison needs two objects")
        scope = [clause for clause in self.query.scope if clause not in compared]
        rest, said = f"FROM images{_where(self.conditions.all(scope))}", self.conditions.say(scope)
        tests = [self.conditions.clause(clause) for clause in compared]
        names = [self.conditions.names(clause.terms[0])[0] for clause in compared]
        words = [self.conditions.say_each([clause]) for clause in compared]
        if ratio:
            sql = f"SELECT countif({tests[0]})/nullif(countif({tests[1]}),0) {rest}"
            return sql, f"the ratio of {said} {words[0]} to those {words[1]}"
        parts = [
            f"SELECT {sql_string(name)} AS object,pct({test}) p {rest}" for name, test in zip(names, tests, strict=True)
        ]
        return " UNION ALL ".join(parts) + " ORDER BY 2 DESC,1", f"the percentage, of {said}, {' versus '.join(words)}"


_HEADS: dict[str, Callable[[_Expander], Expanded]] = {
    "count": _Expander.count,
    "any": _Expander.any,
    "sets": _Expander.sets,
    "explanations": _Expander.explanations,
    "confusion": _Expander.confusion,
    "wide": _Expander.wide,
    "list": _Expander.listing,
    "classes": _Expander.classes_with,
    "missing": _Expander.missing,
    "contrast": _Expander.contrast,
    "rank": _Expander.rank,
    "ratio": _Expander.ratio,
    "compare": _Expander.side_by_side,
    **dict.fromkeys(("percent", "every"), _Expander.percent),
    **dict.fromkeys(("objects", "needed"), _Expander.objects),
    **dict.fromkeys(("only", "shared"), _Expander.set_operation),
    **dict.fromkeys(STATISTICS, _Expander.statistic),
}


def expand(query: Query, linked: Linked) -> Expanded:
    """The SQL and the reading. Raises `ProgramError` for a program that is well formed and means nothing."""
    _require(query.head in ("percent", "every", "ratio") or not query.event, "only a percentage has a denominator")
    _require(query.head == "count" or query.unit in ("images", "explanations"), "only a count has that unit")
    sql, said = _HEADS[query.head](_Expander(query, linked))
    return sql, said[0].upper() + said[1:]
