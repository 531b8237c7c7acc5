/*
title: Faithfulness by number of steps
caption: Figure 4 of the agency paper, for the zero baseline where the sweep has it.
needs: [attributions, faithfulness]
texts: false
keys: [data, steps, fraction]
figure: {kind: line, x: fraction, y: [comprehensiveness, sufficiency], series: steps, panels: data, x_label: Fraction f}
*/
SELECT data, steps, fraction, average(comprehensiveness) AS comprehensiveness, average(sufficiency) AS sufficiency
FROM deleted
WHERE ranking = 'attribution' AND main_method AND main_baseline AND step_counts > 1
GROUP BY data, steps, fineness, fraction ORDER BY data, fineness, fraction;
