/*
needs: [answers]
*/
-- A parser's name gains whatever differs between parsers of one label, so unlike ones are never pooled.
CREATE TEMP VIEW named_parsers AS
WITH own AS (
    SELECT DISTINCT trial, answers.parser AS label, params, params ->> 'parser' AS trained
    FROM answers JOIN trials USING (trial)
), differing AS (
    SELECT trial, key, params ->> key AS value
    FROM own, unnest([
        'vocabulary', 'options', 'pairs', 'batch_size', 'learning_rate', 'rank', 'alpha', 'dropout', 'quantize', 'seed',
        'switches'
    ]) AS keys(key)
    QUALIFY count(DISTINCT value) OVER (PARTITION BY label, key) > 1
), settings AS (
    SELECT trial, string_agg(
        CASE WHEN value LIKE '{%' THEN settings(value) ELSE key || '=' || value END,
        ', ' ORDER BY key
    ) AS setting
    FROM differing WHERE value <> '{}' GROUP BY trial
)
SELECT trial, params ->> 'explanations' AS database, params ->> 'file' AS file,
    label || coalesce(' (' || setting || ')', '')
    || CASE WHEN count(DISTINCT trained) OVER (PARTITION BY label, setting) > 1 THEN ' ' || right(trained, 6) ELSE '' END
    AS parser
FROM own LEFT JOIN settings USING (trial);

-- Trials that differ only in `limit` hold the same questions, which count once.
CREATE TEMP VIEW scored AS
SELECT DISTINCT ON (named_parsers.parser, database, file, question_set, question_id)
    answers.* EXCLUDE (parser), named_parsers.parser, database, file
FROM answers JOIN named_parsers USING (trial) ORDER BY trial;

CREATE TEMP VIEW paired AS
SELECT changed.*, original.relaxed AS was_relaxed, original.executed AS was_executed, original.answer AS was_answer,
    original.question AS original
FROM scored AS changed JOIN scored AS original USING (parser, database, question_id)
WHERE original.question_set = 'fresh'
    AND changed.question_set NOT IN ('fresh', 'transfer', 'rephrasings', 'constructs', 'file');

CREATE TEMP MACRO written(predicted, reason) AS code(coalesce(predicted, '') || CASE WHEN reason <> '' THEN ' -- ' || reason ELSE '' END);
