/*
title: Attribution in the highlights
caption: >-
  Slopes against the sentence's score, by the fraction of words highlighted: of the attribution in the highlight, in as
  many of the strongest words, and in as many words at random. n counts sentences.
needs: [plausibility]
texts: false
keys: [measure, band]
labels: {band: highlight fraction, over_random: highlight - random, of_maximum: highlight / maximum}
*/
SELECT measure, bin AS band,
    slope_through_origin(highlight, score) AS highlight, slope_through_origin(maximum, score) AS maximum,
    slope_through_origin(random, score) AS random, slope_through_origin((highlight - random), score) AS over_random,
    sum(highlight * score) / sum(maximum * score) AS of_maximum, count(*) FILTER (hit_budget) AS hit_budget
FROM by_sentence('band')
GROUP BY ALL ORDER BY ALL;

-- examples: Sentences and what a rater highlighted
SELECT measure, band, -abs(score) AS rank, coloured(text, words, 'shown') AS text, highlighted, score,
    CASE WHEN hit_budget THEN 'not converged' ELSE '' END AS note
FROM rated
QUALIFY rater = min(rater) OVER (PARTITION BY measure, band, text_id, segment);
