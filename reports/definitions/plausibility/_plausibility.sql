/*
needs: [plausibility]
*/
CREATE TEMP VIEW rated AS
SELECT plausibility.*, measure, ceil(round(10 * highlight_fraction, 9)) / 10 AS tenth,
    CASE WHEN highlight_fraction <= 0.3 THEN '0 to 0.3' WHEN highlight_fraction <= 0.6 THEN '0.3 to 0.6' ELSE '0.6 to 1' END AS band
FROM plausibility JOIN (
    SELECT trial, CASE WHEN count(*) OVER (PARTITION BY stage) > 1 THEN trial ELSE stage END AS measure
    FROM trials WHERE task = 'plausibility'
) USING (trial);

-- The paper's fit has a slope only. The interval allows for a variance that grows with x.
CREATE TEMP MACRO _spread(y, x, b) AS sum(x * x * y * y) - 2 * b * sum(x * x * x * y) + b * b * sum(x ** 4);
CREATE TEMP MACRO _origin(y, x, b) AS _around(
    b, _t975(count(y) - 1) * sqrt(greatest(0, _spread(y, x, b)) * count(y) / nullif(count(y) - 1, 0)) / sum(x * x), count(y)
);
CREATE TEMP MACRO slope_through_origin(y, x) AS _origin(y, x, sum(x * y) / sum(x * x));

-- Raters of one sentence are not independent, so they are averaged first.
CREATE TEMP MACRO by_sentence(bins) AS TABLE
SELECT measure, CASE bins WHEN 'tenth' THEN tenth::VARCHAR ELSE band END AS bin, text_id, segment,
    bool_or(hit_budget) AS hit_budget, avg(score) AS score,
    avg(highlight) AS highlight, avg(maximum) AS maximum, avg(random) AS random
FROM rated GROUP BY ALL;
