/*
title: Cross-model comparison
caption: >-
  Table 4 of the GLARE paper: relaxed match (%), and the robustness score over all perturbations together. One
  question recurs under several perturbations, so that last interval is too narrow. The paper's database, questions
  and models are not these.
needs: [answers]
texts: false
keys: [parser]
labels: {ood: OOD}
figure: {kind: bar, x: parser, y: [fresh, ood], y_label: Relaxed match (%)}
paper:
  source: Sections 5.1 to 5.5
  values:
    - {parser: gemma-2-2b paper, fresh: 95.4, transfer: 90.0, ood: 30.3}
    - {parser: gemma-2-9b paper, fresh: 95.2, transfer: 89.6, ood: 35.0}
    - {parser: gemma-2-27b paper, fresh: 95.2, transfer: 90.6, ood: 34.3}
    - {parser: qwen2.5-0.5b paper, fresh: 4.4, ood: 4.7}
    - {parser: qwen2.5-7b paper, fresh: 93.0, ood: 40.0}
    - {parser: regex, fresh: 74.4}
*/
SELECT parser, fresh, transfer, ood, robustness
FROM (
    SELECT parser, share(CASE WHEN question_set = 'fresh' THEN relaxed END) AS fresh,
        share(CASE WHEN question_set = 'transfer' THEN relaxed END) AS transfer,
        share(CASE WHEN question_set IN ('rephrasings', 'constructs') THEN relaxed END) AS ood
    FROM scored WHERE question_set <> 'file' GROUP BY ALL
) LEFT JOIN (SELECT parser, share_ratio(relaxed, was_relaxed) AS robustness FROM paired GROUP BY ALL) USING (parser)
ORDER BY parser;
