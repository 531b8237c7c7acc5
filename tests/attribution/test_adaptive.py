"""The integrators, on paths whose integrals are known: each token adds one logistic step to F."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import expit

from glare_ray.attribution.adaptive import adaptive, shared_sums
from glare_ray.attribution.quadrature import nodes_and_weights, weighted_sum

STEP = st.tuples(st.floats(0.2, 1), st.floats(0.02, 0.98), st.floats(-4.5, -1))


class Steps:
    def __init__(self, steps):
        self.heights, self.places, exponents = np.array(steps).T
        self.widths = 10**exponents
        self.exact = self.heights * np.diff(self.rise(np.array([0.0, 1.0])), axis=0)[0]
        self.largest_request = 0

    def rise(self, alphas):
        return expit((alphas[:, None] - self.places) / self.widths)

    def at(self, alphas):
        self.largest_request = max(self.largest_request, len(alphas))
        rise = self.rise(alphas)
        return rise @ self.heights, self.heights * rise * (1 - rise) / self.widths

    def run(self, integrator):
        try:
            alphas = next(integrator)
            while True:
                alphas = integrator.send(self.at(alphas))
        except StopIteration as finished:
            return finished.value


def distance(found, expected):
    return np.abs(found - expected).sum() / np.abs(expected).sum()


@settings(max_examples=25)
@given(st.lists(STEP, min_size=1, max_size=4))
def test_near_jumps_are_found(steps):
    path = Steps(steps)
    found = path.run(adaptive(0.01, 1024))
    assert not found.hit_budget and distance(found.attributions, path.exact) < 0.01


def test_a_spike_that_300_fixed_nodes_miss():
    path = Steps([(1, 0.4, -1), (-0.5, 0.6123, -4.5)])
    assert distance(path.run(weighted_sum(*nodes_and_weights("gauss-legendre", 300))).attributions, path.exact) > 0.2
    found = path.run(adaptive(0.01, 1024))
    assert distance(found.attributions, path.exact) < 0.01 and found.evaluations < 150


def test_a_spent_budget_is_reported():
    found = Steps([(1, 0.6123, -4.5)]).run(adaptive(0.01, 20))
    assert found.hit_budget and found.evaluations == 20 and found.estimated_error > 0.01


def test_a_true_jump_ends_early_and_is_reported():
    found = Steps([(1, 0.4, -1), (1, 0.6123, -12)]).run(adaptive(0.01, 1024))
    assert found.hit_budget and found.evaluations < 200


def test_equal_ends_with_tokens_that_cancel():
    path = Steps([(1, 0.3, -2), (-1, 0.7, -2)])
    assert path.run(adaptive(0.01, 1024)).attributions == pytest.approx([1, -1], abs=0.01)


def test_a_flat_path_is_done_at_once():
    found = Steps([(0, 0.5, -1)]).run(adaptive(0.01, 1024))
    assert (found.attributions.tolist(), found.evaluations, found.estimated_error) == ([0], 17, 0)


@settings(max_examples=10)
@given(st.lists(STEP, min_size=1, max_size=3), st.sampled_from([[50, 100, 300, 700, 1000], [1], [3, 7]]))
def test_shared_sums_match_equation_3(steps, counts):
    path = Steps([(0.5, 0.3, -1), *steps])
    for count, found in zip(counts, path.run(shared_sums(counts, 0.001)), strict=True):
        assert distance(found.attributions, path.at(np.arange(count + 1) / count)[1].sum(0) / count) < 0.001
        assert found.evaluations < 400


def test_a_fixed_rule_asks_for_a_bounded_number_of_nodes_at_once():
    path = Steps([(1, 0.5, -1)])
    assert path.run(weighted_sum(*nodes_and_weights("trapezoid", 20_000))).attributions == pytest.approx(path.exact)
    assert path.largest_request == 128
