/*
needs: [attributions, faithfulness]
*/
-- One row per trial. A setting names whatever else differs between the sweep's trials, so unlike ones are never pooled.
CREATE TEMP VIEW word_trials AS
WITH own AS (
    SELECT DISTINCT trial, model, texts, method, baseline, steps::VARCHAR AS steps, params,
        coalesce(try_cast(steps AS INTEGER), 1000000) AS fineness
    FROM trials WHERE task = 'attribute'
), others AS (
    SELECT trial, key, params ->> key AS value
    FROM own, unnest([
        'model', 'target', 'rule', 'tolerance', 'budget', 'samples', 'column', 'remove', 'clean', 'sentences',
        'min_tokens', 'max_tokens', 'per_length', 'limit', 'seed'
    ]) AS keys(key)
    QUALIFY count(DISTINCT coalesce(value, '')) OVER (PARTITION BY key) > 1
), settings AS (
    SELECT trial, string_agg(key || '=' || coalesce(value, 'default'), ', ' ORDER BY key) AS setting
    FROM others GROUP BY trial
)
SELECT trial, texts || coalesce(' (' || setting || ')', '') AS data, coalesce(setting, 'all texts') AS setting,
    method, baseline, steps, fineness,
    -- Figures that hold something fixed take the paper's choice, or else the nearest that the sweep has.
    steps = first(steps) OVER (PARTITION BY method ORDER BY fineness <> 300, fineness DESC) AS main_steps,
    baseline = first(baseline) OVER (ORDER BY baseline <> 'zero', baseline) AS main_baseline,
    method = first(method) OVER (ORDER BY method <> 'ig', method) AS main_method,
    count(DISTINCT method) OVER () AS methods,
    count(DISTINCT baseline) OVER () AS baselines,
    count(DISTINCT steps) OVER (PARTITION BY method) AS step_counts
FROM own LEFT JOIN settings USING (trial);

CREATE TEMP VIEW attributed AS FROM attributions JOIN word_trials USING (trial);

CREATE TEMP VIEW deleted AS
SELECT faithfulness.*, attributed.* EXCLUDE (trial, text_id, segment, text, tokens, words),
    -- The control depends on the text and the seed alone, so one trial's is enough.
    ranking = 'attribution' OR (main_method AND main_baseline AND main_steps) AS counted
FROM faithfulness JOIN attributed USING (trial, text_id, segment);
