from hypothesis import given
from hypothesis import strategies as st

from glare_ray.explanations.rules import Contents, greedy_cover, is_held_out

sets = st.frozensets(st.sampled_from("abcde"), max_size=4)


def plain_cover(candidates, images, max_rules):
    def f1(rules):
        matched = [wanted for objects, wanted in images if any(set(rule) <= objects for rule in rules)]
        return 2 * sum(matched) / max(1, len(matched) + sum(wanted for _, wanted in images))

    chosen = []
    for _ in range(max_rules):
        best = min(candidates, key=lambda rule: (-f1([*chosen, rule]), len(rule), rule))
        if f1([*chosen, best]) > f1(chosen):
            chosen.append(best)
    return chosen


@given(st.lists(sets, min_size=1), st.lists(st.tuples(sets, st.sampled_from([True, False, None]))), st.integers(1, 4))
def test_the_cover_equals_a_plain_one_that_never_sees_held_out_images(explanations, images, max_rules):
    candidates = [tuple(sorted(objects)) for objects in explanations]
    contents = Contents([objects for objects, _ in images])
    wanted, others = (contents.among(at for at, row in enumerate(images) if row[1] is side) for side in (True, False))
    training = [row for row in images if row[1] is not None]
    assert greedy_cover(candidates, contents, wanted, others, max_rules) == plain_cover(candidates, training, max_rules)


def test_the_held_out_share_follows_the_seed():
    first, second = ([is_held_out(str(image), 0.25, seed) for image in range(2000)] for seed in (0, 1))
    assert first != second
    assert 450 < sum(first) < 550
