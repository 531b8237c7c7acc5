/*
title: Slopes by highlight fraction
caption: Figure 8 (c) of the agency paper. Bins are a tenth wide, and named by their upper end.
needs: [plausibility]
texts: false
keys: [measure, kind, fraction]
figure: {kind: line, x: fraction, y: slope, series: kind, panels: measure, x_label: Highlight fraction}
*/
WITH slopes AS (
    SELECT measure, bin::DOUBLE AS fraction, slope_through_origin(highlight, score) AS highlight,
        slope_through_origin(maximum, score) AS maximum, slope_through_origin(random, score) AS random,
        estimate(sum(highlight * score) / sum(maximum * score), NULL, NULL, count(*)) AS "highlight / maximum"
    FROM by_sentence('tenth') GROUP BY ALL
)
SELECT measure, kind, fraction, slope
FROM (UNPIVOT slopes ON COLUMNS(* EXCLUDE (measure, fraction)) INTO NAME kind VALUE slope)
ORDER BY ALL;
