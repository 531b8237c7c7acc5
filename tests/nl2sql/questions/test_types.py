"""Each question type's SQL against plain Python over the imported rows."""

import statistics
from collections import Counter, defaultdict
from itertools import combinations

import pytest

from glare_ray.nl2sql.guard import run_query
from glare_ray.nl2sql.questions.templates import question_types


class Plain:
    def __init__(self, rows, c, d, a, b):
        self.by_class = defaultdict(dict)
        self.confidence = {row["image_id"]: row["confidence"] for row in rows}
        for row in rows:
            self.by_class[row["class"]].setdefault(row["image_id"], set()).update(row["objects"])
        self.c, self.d, self.a, self.b = c, d, a, b
        self.images = self.of(c)
        self.counts = Counter(name for image in self.images for name in image)

    def of(self, name):
        return list(self.by_class[name].values())

    def percent(self, test, images=None):
        images = self.images if images is None else images
        return 100 * sum(map(test, images)) / len(images)

    def has_a(self, image):
        return self.a in image

    def others(self):
        return set().union(*self.of(self.d))


def top(counts, sign=-1):
    return sorted(counts.items(), key=lambda item: (sign * item[1], item[0]))[:3]


def column(names):
    return [(name,) for name in sorted(names)]


def confident(p):
    return [image for key, image in p.by_class[p.c].items() if p.confidence[key] > 0.6]


def sets(p, size):
    counts = Counter(names for image in p.images for names in combinations(sorted(image), size))
    return [(*names, count) for names, count in top(counts)]


def shares(p, classes):
    return {name: p.percent(p.has_a, p.of(name)) for name in classes}


ANSWERS = {
    "percent_simple": lambda p: p.percent(p.has_a),
    "percent_and": lambda p: p.percent(lambda image: {p.a, p.b} <= image),
    "percent_or": lambda p: p.percent(lambda image: bool({p.a, p.b} & image)),
    "percent_exclude": lambda p: p.percent(lambda image: p.a in image and p.b not in image),
    "percent_prob": lambda p: p.percent(p.has_a, confident(p)),
    "topk_objects": lambda p: top(p.counts),
    "least_common": lambda p: top(p.counts, sign=1),
    "topclass": lambda p: top(shares(p, p.by_class)),
    "cooccur": lambda p: top(Counter(name for image in p.images if p.a in image for name in image - {p.a})),
    "conditional_cooccur": lambda p: p.percent(lambda image: p.b in image, list(filter(p.has_a, p.images))),
    "combos": lambda p: sets(p, 2),
    "cross_class_comparison": lambda p: sorted(shares(p, [p.c, p.d]).items()),
    "set_difference": lambda p: column(p.counts.keys() - p.others()),
    "set_intersection": lambda p: column(p.counts.keys() & p.others()),
    "objects_per_image_stats": lambda p: statistics.mean(map(len, p.images)),
    "threshold_query": lambda p: [
        (name, 100 * count / len(p.images))
        for name, count in sorted(p.counts.items(), key=lambda item: (-item[1], item[0]))
        if 100 * count / len(p.images) > 20
    ],
    "count_distinct_objects": lambda p: len(p.counts),
    "existence_check": lambda p: p.a in p.counts,
    "absence_count": lambda p: len(p.images) - p.counts[p.a],
    "class_count": lambda p: len(p.images),
    "images_with_exact_count": lambda p: sum(len(image) == 2 for image in p.images),
    "all_objects": lambda p: column(p.counts),
    "all_classes": lambda p: column(p.by_class),
    "object_ratio": lambda p: p.counts[p.a] / p.counts[p.b],
}


def cases(rows, database):
    for c, d in combinations(database.classes, 2):
        for (a, _), (b, _) in combinations(Plain(rows, c, d, "", "").counts.most_common(3), 2):
            yield {"c": c, "d": d, "a": a, "b": b}


def answer(database, kind, names, **slots):
    values = {slot: next(iter(wordings.values())) for slot, wordings in kind.slots.items()} | slots
    values |= {slot: name.replace("'", "''") for slot, name in names.items()}
    return run_query(database, kind.write_sql(values | {"k": "3", "n": "2", "p": "0.6", "t": "20"})).rows


@pytest.mark.parametrize("name", question_types())
def test_a_type_gives_the_plain_answer(database, explanation_rows, name):
    kind, rows = question_types()[name], explanation_rows.to_pylist()
    assert len(kind.phrasings) >= 8
    for names in cases(rows, database):
        expected = ANSWERS[name](Plain(rows, **names))
        expected = expected if isinstance(expected, list) else [(expected,)]
        assert answer(database, kind, names) == [pytest.approx(row) for row in expected]


def test_triples(database, explanation_rows):
    kind, rows = question_types()["combos"], explanation_rows.to_pylist()
    names = next(cases(rows, database))
    found = answer(database, kind, names, combos=kind.slots["combos"]["triples of objects"])
    assert found == sets(Plain(rows, **names), 3) != []
