/*
title: Out of distribution
caption: >-
  Table 3 of the GLARE paper, in percent: unfamiliar wordings of trained types, and SQL constructs that the recipe
  `paper` never sees. The recipe `grounded` trains on questions of some of those kinds, so its `constructs` row does
  not compare with the paper's.
needs: [answers]
texts: false
keys: [database, part, parser]
paper:
  source: Section 5.3
  values:
    - {parser: gemma-2-9b paper, part: rephrasings, relaxed: 45.1}
    - {parser: gemma-2-9b paper, part: constructs, relaxed: 19.5}
*/
SELECT database, question_set AS part, parser, share(executed) AS execution, share(refused) AS refused,
    share(relaxed) AS relaxed, share(strict) AS strict
FROM scored WHERE question_set IN ('rephrasings', 'constructs') GROUP BY ALL ORDER BY database, part DESC, parser;
