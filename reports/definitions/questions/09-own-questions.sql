/*
title: Questions from a file
caption: >-
  Percentages of all questions, by strict match. A refusal is right where the file gives no SQL. `Due refusals` is the
  share of those questions that were refused.
needs: [answers]
texts: false
keys: [file, database, parser]
*/
SELECT file, database, parser, share(strict) AS "right", share(NOT strict AND NOT refused) AS answered_wrongly,
    share(refused AND NOT strict) AS refused_needlessly, share(CASE WHEN gold = '' THEN refused END) AS due_refusals
FROM scored WHERE question_set = 'file' GROUP BY ALL ORDER BY ALL;

-- examples: Misses, wrong answers first
SELECT file, database, parser, question_id + 1e9 * refused::INTEGER AS rank, question,
    written(predicted, reason) AS written, code(gold) AS expected
FROM scored WHERE question_set = 'file' AND NOT strict;
