/*
title: Robustness
caption: >-
  Table 2 of the GLARE paper, in percent, over the Fresh questions that a perturbation changed. The robustness score
  is their relaxed match as a share of their own originals'.
needs: [answers]
texts: false
keys: [database, parser, perturbation]
figure: {kind: bar, x: perturbation, y: relaxed, series: parser, panels: database, y_label: Relaxed match (%)}
paper:
  source: Table 2
  values:
    - {parser: gemma-2-9b paper, perturbation: synonym, parse: 97.3, execution: 97.3, relaxed: 89.3, robustness: 100}
    - {parser: gemma-2-9b paper, perturbation: verbose, parse: 98.4, execution: 98.4, relaxed: 86.6, robustness: 97}
    - {parser: gemma-2-9b paper, perturbation: spelling, parse: 98.9, execution: 98.9, relaxed: 79.6, robustness: 89}
    - {parser: gemma-2-9b paper, perturbation: telegraphic, parse: 99.1, execution: 99.1, relaxed: 75.3, robustness: 84}
    - {parser: gemma-2-9b paper, perturbation: word_swap, parse: 98.7, execution: 98.7, relaxed: 73.4, robustness: 82}
    - {parser: gemma-2-9b paper, perturbation: grammar, parse: 98.6, execution: 98.6, relaxed: 67.9, robustness: 76}
    - {parser: gemma-2-9b paper, perturbation: word_drop, parse: 96.7, execution: 96.7, relaxed: 42.6, robustness: 48}
    - {parser: regex, perturbation: synonym, parse: 100, execution: 100, relaxed: 72.0, robustness: 89}
    - {parser: regex, perturbation: verbose, parse: 100, execution: 100, relaxed: 80.8, robustness: 100}
    - {parser: regex, perturbation: spelling, parse: 100, execution: 100, relaxed: 48.7, robustness: 60}
    - {parser: regex, perturbation: telegraphic, parse: 100, execution: 100, relaxed: 74.9, robustness: 93}
    - {parser: regex, perturbation: word_swap, parse: 100, execution: 100, relaxed: 67.2, robustness: 83}
    - {parser: regex, perturbation: grammar, parse: 100, execution: 100, relaxed: 84.3, robustness: 104}
    - {parser: regex, perturbation: word_drop, parse: 100, execution: 100, relaxed: 39.9, robustness: 49}
*/
SELECT database, parser, question_set AS perturbation, share(parsed) AS parse, share(executed) AS execution,
    share(relaxed) AS relaxed, share(strict) AS strict, share_ratio(relaxed, was_relaxed) AS robustness
FROM paired GROUP BY ALL ORDER BY ALL;

-- examples: Right before the change, wrong after it
SELECT database, parser, question_set AS perturbation, question_id AS rank, question,
    written(predicted, reason) AS written, code(gold) AS expected
FROM paired WHERE was_relaxed AND NOT relaxed;
