/*
title: Consistency and sanity
caption: >-
  Consistency is the share of synonym and verbose paraphrases that give the very result of their original, where that
  ran. Sanity is the share of executed answers with no negative number, percentage over 100 or unknown name.
needs: [answers]
texts: false
keys: [database, parser]
paper:
  source: Table 2
  values:
    - {parser: gemma-2-9b paper, consistency: 94.1, sanity: 100}
    - {parser: regex, consistency: 95.0, sanity: 100}
*/
SELECT database, parser, consistency, sanity
FROM (
    SELECT database, parser, share(answer IS NOT DISTINCT FROM was_answer) AS consistency
    FROM paired WHERE question_set IN ('synonym', 'verbose') AND was_executed GROUP BY ALL
) JOIN (SELECT database, parser, share(sane) AS sanity FROM scored GROUP BY ALL) USING (database, parser)
ORDER BY ALL;
