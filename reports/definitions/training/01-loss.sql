/*
title: Training loss
caption: Cross-entropy per token of the answer, at each step of each parser's single pass over its pairs.
needs: [losses, parsers]
texts: false
keys: [parser, examples]
table: false
figure: {kind: line, x: examples, y: loss, series: parser, log_y: true}
*/
WITH described AS (
    SELECT trial, label || coalesce(' (' || nullif(settings(params ->> 'options'), '') || ')', '') AS label
    FROM parsers JOIN trials USING (trial)
), named AS (
    SELECT trial, label || CASE WHEN count(*) OVER (PARTITION BY label) > 1 THEN ' ' || right(trial, 6) ELSE '' END AS parser
    FROM described
)
SELECT parser, examples, loss FROM losses JOIN named USING (trial) ORDER BY ALL;
