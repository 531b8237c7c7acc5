/*
title: Approximation error by number of steps
caption: Figure 5 of the agency paper. Eq. 6, leaving out texts whose score equals the baseline's.
needs: [attributions, faithfulness]
texts: false
keys: [data, baseline, steps]
figure: {kind: box, x: steps, y: approximation_error, series: baseline, panels: data, log_y: true, x_label: Steps N}
*/
SELECT data, baseline, steps, quartiles(approximation_error) AS approximation_error
FROM attributed
WHERE method = 'ig' AND step_counts > 1
GROUP BY data, baseline, steps, fineness ORDER BY data, fineness, baseline;
