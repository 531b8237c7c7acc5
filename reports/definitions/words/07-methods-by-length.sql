/*
title: Faithfulness by method and length
caption: Figure 7 of the agency paper, at f = 0.2. Lengths are in bins of five tokens, named by their upper end.
needs: [attributions, faithfulness]
texts: false
keys: [setting, method, tokens]
figure: {kind: line, x: tokens, y: [comprehensiveness, sufficiency], series: method, panels: setting, x_label: Tokens}
*/
SELECT setting, CASE WHEN ranking = 'random' THEN 'random words' ELSE method END AS method,
    5 * ceil(length / 5)::INTEGER AS tokens,
    average(comprehensiveness) AS comprehensiveness, average(sufficiency) AS sufficiency
FROM deleted
WHERE counted AND fraction = 0.2 AND main_baseline AND main_steps AND methods > 1
GROUP BY ALL ORDER BY ALL;
