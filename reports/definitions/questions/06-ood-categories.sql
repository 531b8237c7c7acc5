/*
title: Out of distribution, by category
caption: Relaxed match (%).
needs: [answers]
texts: false
keys: [database, part, category, parser]
across: parser
paper:
  source: Section 5.3
  values:
    - {parser: gemma-2-9b paper, category: zero_threshold, match: 100}
    - {parser: gemma-2-9b paper, category: nested_question, match: 90}
    - {parser: gemma-2-9b paper, category: negation, match: 70}
    - {parser: gemma-2-9b paper, category: informal_question, match: 12}
    - {parser: gemma-2-9b paper, category: double_negation, match: 0}
    - {parser: gemma-2-9b paper, category: comparative, match: 0}
    - {parser: gemma-2-9b paper, category: chained_filter, match: 100}
    - {parser: gemma-2-9b paper, category: string_pattern, match: 100}
    - {parser: gemma-2-9b paper, category: window_function, match: 0}
    - {parser: gemma-2-9b paper, category: case_expression, match: 0}
    - {parser: gemma-2-9b paper, category: subquery_select, match: 0}
    - {parser: gemma-2-9b paper, category: having_complex, match: 0}
    - {parser: gemma-2-9b paper, category: relative_comparison, match: 0}
*/
SELECT database, question_set AS part, type AS category, parser, share(relaxed) AS match
FROM scored WHERE question_set IN ('rephrasings', 'constructs')
GROUP BY ALL ORDER BY database, part DESC, category, parser;

-- examples: Wrong answers
SELECT database, question_set AS part, type AS category, parser, question_id AS rank, question,
    written(predicted, reason) AS written, code(gold) AS expected
FROM scored WHERE question_set IN ('rephrasings', 'constructs') AND NOT relaxed AND executed AND parser <> 'zero';
