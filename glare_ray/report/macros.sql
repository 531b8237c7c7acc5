-- An estimate is a struct {value, low, high, n}: a figure, its 95% interval, and the rows behind it.
CREATE OR REPLACE TEMP MACRO estimate(v, lo, hi, size) AS {
    'value': CASE WHEN isfinite(v::DOUBLE) THEN v::DOUBLE END,
    'low': CASE WHEN isfinite(lo::DOUBLE) THEN lo::DOUBLE END,
    'high': CASE WHEN isfinite(hi::DOUBLE) THEN hi::DOUBLE END,
    'n': size::BIGINT
};

-- Student's t at 0.975: exact below 5 degrees of freedom, then Fisher's expansion in 1/df (good to 0.001).
CREATE OR REPLACE TEMP MACRO _t975(df) AS CASE
    WHEN df >= 5 THEN 1.959964 + 2.372272 / df + 2.822499 / df ** 2 + 2.555850 / df ** 3 + 1.589534 / df ** 4
    WHEN df >= 1 THEN [12.706205, 4.302653, 3.182446, 2.776445][df::INTEGER]
END;
CREATE OR REPLACE TEMP MACRO _around(v, half, n) AS estimate(v, v - half, v + half, n);

CREATE OR REPLACE TEMP MACRO _wilson(k, n, side) AS
    (k + 1.920729 + side * 1.959964 * sqrt(k::DOUBLE * (n - k) / nullif(n, 0) + 0.960365)) / (n + 3.841459);
CREATE OR REPLACE TEMP MACRO share_of(k, n) AS estimate(
    100 * k / n,
    CASE WHEN k = 0 AND n > 0 THEN 0 ELSE 100 * _wilson(k, n, -1) END,
    CASE WHEN k = n AND n > 0 THEN 100 ELSE 100 * _wilson(k, n, 1) END,
    n
);
CREATE OR REPLACE TEMP MACRO share(hit) AS share_of(count(*) FILTER (hit), count(hit));

-- covar_samp(x, x) is the variance, and unlike var_samp it gives NaN rather than an error on a NaN.
CREATE OR REPLACE TEMP MACRO _variance(x) AS covar_samp(x::DOUBLE, x::DOUBLE);
CREATE OR REPLACE TEMP MACRO average(x) AS
    _around(avg(x::DOUBLE), _t975(count(x) - 1) * sqrt(_variance(x) / count(x)), count(x));

CREATE OR REPLACE TEMP MACRO difference(a, b) AS average(a::DOUBLE - b::DOUBLE);

-- Agresti and Min (2005): half a pair is added to each cell, so that no disagreement still leaves an interval.
CREATE OR REPLACE TEMP MACRO _agresti_min(won, lost, n, side) AS 100 * greatest(-1, least(1,
    (won - lost + side * 1.959964 * sqrt(won + lost + 1 - (won - lost) ** 2 / (n + 2))) / (n + 2)));
CREATE OR REPLACE TEMP MACRO _discordant(won, lost, n) AS estimate(
    100 * (won - lost) / n,
    CASE WHEN n > 0 THEN _agresti_min(won, lost, n, -1) END,
    CASE WHEN n > 0 THEN _agresti_min(won, lost, n, 1) END,
    n
);
CREATE OR REPLACE TEMP MACRO share_difference(a, b) AS
    _discordant(count(*) FILTER (a AND NOT b), count(*) FILTER (b AND NOT a), count(a = b));

-- The interval of a paired ratio is normal on the log scale, with the same half pair in each cell.
CREATE OR REPLACE TEMP MACRO _log_ratio(k_a, k_b, split, side) AS
    100 * (k_a + 1) / (k_b + 1) * exp(side * 1.959964 * sqrt((split + 1) / ((k_a + 1.0) * (k_b + 1))));
CREATE OR REPLACE TEMP MACRO _ratio(k_a, k_b, split, n) AS estimate(
    100 * k_a / k_b,
    CASE WHEN k_b > 0 THEN least(100 * k_a / k_b, _log_ratio(k_a, k_b, split, -1)) END,
    CASE WHEN k_b > 0 THEN greatest(100 * k_a / k_b, _log_ratio(k_a, k_b, split, 1)) END,
    n
);
CREATE OR REPLACE TEMP MACRO share_ratio(a, b) AS _ratio(
    count(*) FILTER (a AND b IS NOT NULL), count(*) FILTER (b AND a IS NOT NULL), count(*) FILTER (a <> b), count(a = b)
);

CREATE OR REPLACE TEMP MACRO slope(y, x) AS _around(
    regr_slope(y, x),
    _t975(regr_count(y, x)::BIGINT - 2) * sqrt(
        greatest(0, regr_syy(y, x) / nullif(regr_sxx(y, x), 0) - regr_slope(y, x) ** 2)
        / greatest(1, regr_count(y, x)::BIGINT - 2)
    ),
    regr_count(y, x)
);

CREATE OR REPLACE TEMP MACRO _fisher(r, n, side) AS
    CASE WHEN n > 3 AND isfinite(r) THEN tanh(atanh(greatest(-1, least(1, r))) + side * 1.959964 / sqrt(n - 3)) END;
CREATE OR REPLACE TEMP MACRO correlation(y, x) AS estimate(
    corr(y, x), _fisher(corr(y, x), regr_count(y, x), -1), _fisher(corr(y, x), regr_count(y, x), 1), regr_count(y, x)
);

-- The median's interval is a pair of order statistics; below 6 values no pair reaches 95%.
CREATE OR REPLACE TEMP MACRO _median_rank(n) AS CASE WHEN n >= 6 THEN greatest(1, floor((n + 1) / 2 - 0.979982 * sqrt(n)))::BIGINT END;
CREATE OR REPLACE TEMP MACRO _sorted(x) AS list_sort(list(x::DOUBLE) FILTER (x IS NOT NULL));
CREATE OR REPLACE TEMP MACRO middle(x) AS estimate(
    median(x::DOUBLE), _sorted(x)[_median_rank(count(x))], _sorted(x)[-_median_rank(count(x))], count(x)
);
CREATE OR REPLACE TEMP MACRO quartiles(x) AS struct_insert(
    middle(x),
    p5 := quantile_cont(x::DOUBLE, 0.05), p25 := quantile_cont(x::DOUBLE, 0.25),
    p75 := quantile_cont(x::DOUBLE, 0.75), p95 := quantile_cont(x::DOUBLE, 0.95)
);

-- Cells that are shown as more than plain text.
CREATE OR REPLACE TEMP MACRO code(source) AS {'code': source::VARCHAR};
CREATE OR REPLACE TEMP MACRO coloured(content, spans, field) AS {
    'text': content,
    'spans': list_transform(spans, lambda s: {'start': s."start", 'end': s."end", 'value': struct_extract(s, field)::DOUBLE})
};
CREATE OR REPLACE TEMP MACRO picture(owner, file) AS {'trial': owner, 'picture': file};

-- A JSON object of options, as `a=1,b=2`.
CREATE OR REPLACE TEMP MACRO settings(options) AS replace(translate(options, '{}"', ''), ':', '=');
