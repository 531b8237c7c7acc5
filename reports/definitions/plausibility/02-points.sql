/*
title: Highlight and maximum attribution against the score
caption: Figure 8 (a, b, d, e) of the agency paper. One point for each sentence and rater, by highlight fraction.
needs: [plausibility]
texts: false
keys: [measure, text_id, segment, rater]
table: false
figure: {kind: scatter, x: score, y: [highlight, maximum], series: measure, panels: band}
*/
SELECT band, measure, text_id, segment, rater, score, highlight, maximum
FROM rated WHERE highlight_fraction <= 0.6 ORDER BY ALL;
