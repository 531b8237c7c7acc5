/*
needs: [fits]
*/
CREATE TEMP VIEW fit_trials AS
SELECT trial, goal, model, CASE WHEN count(*) OVER (PARTITION BY stage) > 1 THEN trial ELSE stage END AS fit
FROM trials WHERE task = 'fit';
