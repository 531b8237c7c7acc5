name: glare-paper
description: All tables of the GLARE paper at its scale, for a GPU cluster. Six models, fine-tuned and untuned.
stages:
  train:
    task: finetune
    params: {vocabulary: ade20k-explanations}
    grid:
      model: [gemma-2-2b, gemma-2-9b, gemma-2-27b, qwen2.5-0.5b, qwen2.5-7b, qwen2.5-14b]
      pairs: [50000, 0]
  test:
    task: evaluate
    params: {parser: {from: train}, explanations: ade20k-explanations}
    grid: &sets
      questions: [fresh, ood, synonym, verbose, spelling, telegraphic, word_swap, grammar, word_drop]
  transfer:
    task: evaluate
    params: {parser: {from: train}, explanations: pascal-parts, questions: transfer}
  baselines:
    task: evaluate
    params: {explanations: ade20k-explanations}
    grid: {<<: *sets, baseline: [regex, zero]}
  baselines-transfer:
    task: evaluate
    params: {explanations: pascal-parts, questions: transfer}
    grid: {baseline: [regex, zero]}
