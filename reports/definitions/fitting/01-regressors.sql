/*
title: Marker models, on held-out texts
needs: [fits, fit_predictions]
texts: false
keys: [fit]
labels: {r: Pearson's r}
*/
SELECT fit, model, trained_on, correlation(prediction, value) AS r, average(abs(prediction - value)) AS absolute_error
FROM fit_predictions JOIN fits USING (trial) JOIN fit_trials USING (trial)
WHERE goal = 'regress'
GROUP BY ALL ORDER BY ALL;
