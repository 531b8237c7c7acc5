/*
title: Faithfulness by method
caption: >-
  Figure 6 of the agency paper, with words ranked at random as a control.
needs: [attributions, faithfulness]
texts: false
keys: [data, method, fraction]
figure: {kind: line, x: fraction, y: [comprehensiveness, sufficiency], series: method, panels: data, x_label: Fraction f}
*/
SELECT data, CASE WHEN ranking = 'random' THEN 'random words' ELSE method END AS method, fraction,
    average(comprehensiveness) AS comprehensiveness, average(sufficiency) AS sufficiency
FROM deleted
WHERE counted AND main_baseline AND main_steps AND methods > 1
GROUP BY ALL ORDER BY ALL;
