/*
title: Accuracy
caption: >-
  Table 1 of the GLARE paper, in percent. Relaxed match forgives row order, LIMIT, further columns and 1%. Strict
  match needs the same answer on three random databases too. A refusal is a miss.
needs: [answers]
texts: false
keys: [questions, database, parser]
labels: {nonzero: with a non-zero answer}
paper:
  source: Sections 5.1 and 5.4
  values:
    - {questions: fresh, parser: gemma-2-9b paper, fence: 100, parse: 100, execution: 100, relaxed: 95.2, partial: 2.4}
    - {questions: transfer, parser: gemma-2-9b paper, fence: 100, parse: 100, execution: 100, relaxed: 89.6}
    - {questions: fresh, parser: regex, fence: 100, parse: 100, execution: 100, relaxed: 74.4}
*/
SELECT question_set AS questions, database, parser, share(fenced) AS fence, share(parsed) AS parse,
    share(executed) AS execution, share(relaxed) AS relaxed, share(partial) AS partial, share(strict) AS strict,
    share(NOT trivial) AS nonzero
FROM scored WHERE question_set IN ('fresh', 'transfer') GROUP BY ALL ORDER BY ALL;

-- examples: Answers that fail the strict match
SELECT question_set AS questions, database, parser, question_id AS rank, question,
    written(predicted, reason) AS written, code(gold) AS expected
FROM scored WHERE question_set IN ('fresh', 'transfer') AND NOT strict;
