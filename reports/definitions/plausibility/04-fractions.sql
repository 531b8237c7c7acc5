/*
title: How much is highlighted
caption: Figure 8 (f) of the agency paper. Ratings of sentences, by the fraction of words highlighted.
needs: [plausibility]
texts: false
keys: [measure, fraction]
figure: {kind: bar, x: fraction, y: ratings, series: measure, x_label: Highlight fraction (upper end)}
*/
SELECT measure, tenth AS fraction, count(*) AS ratings FROM rated GROUP BY ALL ORDER BY ALL;
