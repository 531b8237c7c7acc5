/*
title: Accuracy by question type
caption: Table 5 of the GLARE paper. Relaxed match (%) on the Fresh set.
needs: [answers]
texts: false
keys: [database, type, parser]
across: parser
paper:
  source: Table 5
  values:
    - {parser: gemma-2-9b paper, type: percent_simple, match: 99}
    - {parser: gemma-2-9b paper, type: cooccur, match: 100}
    - {parser: gemma-2-9b paper, type: topk_objects, match: 100}
    - {parser: gemma-2-9b paper, type: percent_exclude, match: 100}
    - {parser: gemma-2-9b paper, type: combos, match: 49}
    - {parser: gemma-2-9b paper, type: topclass, match: 100}
    - {parser: gemma-2-9b paper, type: percent_prob, match: 100}
    - {parser: gemma-2-9b paper, type: cross_class_comparison, match: 100}
    - {parser: gemma-2-9b paper, type: set_difference, match: 100}
    - {parser: gemma-2-9b paper, type: objects_per_image_stats, match: 100}
    - {parser: gemma-2-9b paper, type: threshold_query, match: 100}
    - {parser: gemma-2-9b paper, type: count_distinct_objects, match: 100}
    - {parser: gemma-2-9b paper, type: percent_and, match: 100}
    - {parser: gemma-2-9b paper, type: existence_check, match: 100}
    - {parser: gemma-2-9b paper, type: least_common, match: 100}
    - {parser: gemma-2-9b paper, type: conditional_cooccur, match: 100}
    - {parser: gemma-2-9b paper, type: absence_count, match: 100}
    - {parser: gemma-2-9b paper, type: class_count, match: 100}
    - {parser: gemma-2-9b paper, type: set_intersection, match: 100}
    - {parser: gemma-2-9b paper, type: images_with_exact_count, match: 43}
    - {parser: gemma-2-9b paper, type: percent_or, match: 100}
    - {parser: gemma-2-9b paper, type: all_objects, match: 100}
    - {parser: gemma-2-9b paper, type: all_classes, match: 100}
    - {parser: gemma-2-9b paper, type: object_ratio, match: 100}
    - {parser: regex, type: percent_simple, match: 67}
    - {parser: regex, type: cooccur, match: 92}
    - {parser: regex, type: topk_objects, match: 81}
    - {parser: regex, type: percent_exclude, match: 90}
    - {parser: regex, type: combos, match: 8}
    - {parser: regex, type: topclass, match: 40}
    - {parser: regex, type: percent_prob, match: 83}
    - {parser: regex, type: cross_class_comparison, match: 100}
    - {parser: regex, type: set_difference, match: 100}
    - {parser: regex, type: objects_per_image_stats, match: 100}
    - {parser: regex, type: threshold_query, match: 100}
    - {parser: regex, type: count_distinct_objects, match: 100}
    - {parser: regex, type: percent_and, match: 100}
    - {parser: regex, type: existence_check, match: 80}
    - {parser: regex, type: least_common, match: 89}
    - {parser: regex, type: conditional_cooccur, match: 100}
    - {parser: regex, type: absence_count, match: 36}
    - {parser: regex, type: class_count, match: 54}
    - {parser: regex, type: set_intersection, match: 100}
    - {parser: regex, type: images_with_exact_count, match: 100}
    - {parser: regex, type: percent_or, match: 82}
    - {parser: regex, type: all_objects, match: 100}
    - {parser: regex, type: all_classes, match: 100}
    - {parser: regex, type: object_ratio, match: 75}
*/
SELECT database, type, parser, share(relaxed) AS match
FROM scored WHERE question_set = 'fresh'
GROUP BY database, type, parser ORDER BY database, max(count(*)) OVER (PARTITION BY type) DESC, type, parser;

-- examples: Wrong answers
SELECT database, type, parser, question_id AS rank, question, written(predicted, reason) AS written,
    code(gold) AS expected
FROM scored WHERE question_set = 'fresh' AND NOT relaxed AND executed AND parser <> 'zero';
