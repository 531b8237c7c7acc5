/*
title: Baseline output by length
caption: Figure 3 of the agency paper. The size of F(x0), whole and per token. Nearer to zero is better.
needs: [attributions, faithfulness]
texts: false
keys: [setting, baseline, tokens]
figure: {kind: line, x: tokens, y: [baseline_output, per_token], series: baseline, panels: setting, x_label: Tokens}
*/
SELECT setting, baseline, length AS tokens,
    average(abs(baseline_score)) AS baseline_output, average(abs(baseline_score) / length) AS per_token
FROM attributed
WHERE main_method AND main_steps AND baselines > 1 AND length > 0
GROUP BY setting, baseline, length ORDER BY ALL;
