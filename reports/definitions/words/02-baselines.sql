/*
title: Faithfulness by baseline
caption: >-
  Figure 2 of the agency paper, at N = 300 where the sweep has it, with words ranked at random as a control.
needs: [attributions, faithfulness]
texts: false
keys: [data, baseline, fraction]
figure: {kind: line, x: fraction, y: [comprehensiveness, sufficiency], series: baseline, panels: data, x_label: Fraction f}
*/
SELECT data, CASE WHEN ranking = 'random' THEN 'random words' ELSE baseline END AS baseline, fraction,
    average(comprehensiveness) AS comprehensiveness, average(sufficiency) AS sufficiency
FROM deleted
WHERE counted AND main_method AND main_steps AND (baselines > 1 OR methods = 1)
GROUP BY ALL ORDER BY ALL;
