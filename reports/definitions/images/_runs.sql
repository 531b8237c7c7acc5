/*
needs: [trials]
*/
-- Names a trial by its data and by the parameters in which the sweep's trials differ. Rules inherit their search's.
CREATE TEMP VIEW image_runs AS
WITH chosen AS (
    SELECT trial, task, params, coalesce(params ->> 'images', params ->> 'explanations') AS data
    FROM trials WHERE task IN ('msx', 'rules')
), settings AS (
    SELECT trial, task, data, key, coalesce(params ->> key, 'none') AS value
    FROM (SELECT *, unnest(json_keys(params)) AS key FROM chosen)
), marked AS (
    SELECT *, key NOT IN ('images', 'explanations') AND count(DISTINCT value) OVER (PARTITION BY task, key) > 1 AS varies
    FROM settings
)
SELECT trial, concat_ws(', ', data, string_agg(key || ' ' || value, ', ' ORDER BY key) FILTER (varies)) AS run
FROM marked GROUP BY trial, data;
