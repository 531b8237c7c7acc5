"""Each interval against SciPy, or against its own coverage where SciPy has none."""

import duckdb
import numpy as np
import pyarrow as pa
import pytest
from scipy import stats

from glare_ray.report.compute import install_macros


@pytest.fixture(scope="module")
def select():
    connection = duckdb.connect(config={"threads": 1})
    install_macros(connection)

    def run(expression, rest="", **columns):
        connection.register("t", pa.table(columns))
        return [row[0] for row in connection.execute(f"SELECT {expression} FROM t {rest}").fetchall()]

    return run


def bounds(estimate):
    return estimate["low"], estimate["high"]


@pytest.mark.parametrize(("k", "n"), [(0, 7), (7, 7), (1, 1), (476, 500)])
def test_share_is_wilsons(select, k, n):
    (found,) = select("share(hit)", hit=[True] * k + [False] * (n - k) + [None])
    wilson = stats.binomtest(k, n).proportion_ci(method="wilson")
    assert (found["value"], found["n"]) == (pytest.approx(100 * k / n), n)
    assert bounds(found) == pytest.approx((100 * wilson.low, 100 * wilson.high), abs=1e-3)


@pytest.mark.parametrize("n", [4, 5, 6, 7, 30, 500])
def test_means_slopes_and_correlations_equal_scipys(select, n):
    x, noise = np.random.default_rng(n).normal(size=(2, n))
    y = 2 * x + noise
    fit = stats.linregress(x, y)
    half = stats.t.ppf(0.975, n - 2) * fit.stderr
    expected = {
        "average(x)": stats.ttest_1samp(x, 0).confidence_interval(),
        "difference(y, x)": stats.ttest_rel(y, x).confidence_interval(),
        "slope(y, x)": (fit.slope - half, fit.slope + half),
        "correlation(y, x)": stats.pearsonr(x, y).confidence_interval(),
    }
    for expression, interval in expected.items():
        assert bounds(select(expression, x=x, y=y)[0]) == pytest.approx(tuple(interval), abs=1e-3), expression


@pytest.mark.parametrize("n", [6, 9, 17, 100, 1001])
def test_the_medians_interval_covers(select, n):
    (found,) = select("quartiles(x)", x=np.arange(1.0, n + 1))
    assert found["value"] == (n + 1) / 2 == (found["low"] + found["high"]) / 2
    assert found["p25"] == np.percentile(np.arange(1, n + 1), 25)
    assert 1 - 2 * stats.binom.cdf(found["low"] - 1, n, 0.5) >= 0.95


@pytest.mark.parametrize(("macro", "truth"), [("share_difference", -10), ("share_ratio", 100 * 0.75 / 0.85)])
def test_paired_shares_cover_95_percent(select, macro, truth):
    cell = np.random.default_rng(0).choice(4, size=100_000, p=[0.70, 0.05, 0.15, 0.10])
    found = select(f"{macro}(a, b)", "GROUP BY study", a=cell < 2, b=cell % 2 == 0, study=np.arange(100_000) // 100)
    assert 0.93 <= np.mean([one["low"] <= truth <= one["high"] for one in found]) <= 0.98


def test_too_few_rows_give_no_interval(select):
    assert select("average(x)", x=[3.0]) == [{"value": 3.0, "low": None, "high": None, "n": 1}]
    assert select("average(x)", x=[1.0, float("nan")])[0]["value"] is None
    assert select("share(x)", "WHERE false", x=[True]) == [{"value": None, "low": None, "high": None, "n": 0}]
