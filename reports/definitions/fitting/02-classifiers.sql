/*
title: Classifiers
caption: Accuracy is on held-out texts, except for the goal `overfit`, where it is on the training texts.
needs: [fits, fit_predictions]
texts: false
keys: [fit]
labels: {accuracy: accuracy (%)}
*/
SELECT fit, model, goal, trained_on, epochs_run, share(predicted = label) AS accuracy, coalesce(note, '') AS note
FROM fit_predictions JOIN fits USING (trial) JOIN fit_trials USING (trial)
WHERE goal <> 'regress'
GROUP BY ALL ORDER BY ALL;
