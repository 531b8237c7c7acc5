/*
title: Texts by length
caption: Figure 1 of the agency paper. Segments of each length in tokens, before sampling.
needs: [text_lengths]
texts: false
keys: [data, tokens]
table: false
figure: {kind: line, x: tokens, y: segments, series: data, x_label: Tokens, y_label: Segments}
*/
SELECT texts AS data, length AS tokens, max(segments) AS segments, max(sampled) AS sampled
FROM text_lengths JOIN trials USING (trial)
GROUP BY ALL ORDER BY ALL;
