name: glare-cpu
description: >-
  The GLARE paper's tables on stand-ins that fit a laptop: SmolLM2 for its models, explanations of a small classifier
  over ADE20K object lists for its database, and a synthetic database over Pascal-Part names for transfer.
params: {vocabulary: ade20k-explanations, explanations: ade20k-explanations}
stages:
  train:
    task: finetune
    params: {model: smollm2-135m, pairs: 4320, batch_size: 24, learning_rate: 0.0012, validation_pairs: 96,
             validation_questions: 60}
  brief:
    task: finetune
    params: {model: smollm2-360m, pairs: 256, batch_size: 16, learning_rate: 0.0012, validation_pairs: 0,
             validation_questions: 0}
  untuned:
    task: finetune
    params: {pairs: 0}
    grid: {model: [smollm2-135m, smollm2-360m]}
  test:
    task: evaluate
    params: {parser: {from: train}}
    grid: &sets
      questions: [fresh, ood, synonym, verbose, spelling, telegraphic, word_swap, grammar, word_drop]
  sample:
    task: evaluate
    params: {parser: {from: brief}, limit: 100}
    grid: *sets
  sample-untuned:
    task: evaluate
    params: {parser: {from: untuned}, limit: 100}
    grid: {questions: [fresh, ood]}
  perturbed-untuned:  # About 100 questions between the seven.
    task: evaluate
    params: {parser: {from: untuned}, limit: 16}
    grid: {questions: [synonym, verbose, spelling, telegraphic, word_swap, grammar, word_drop]}
  baselines:
    task: evaluate
    grid: {baseline: [regex, zero], <<: *sets}
  transfer:
    task: evaluate
    params: {parser: {from: train}, explanations: pascal-parts, questions: transfer}
  sample-transfer:
    task: evaluate
    params: {explanations: pascal-parts, questions: transfer, limit: 100}
    grid: {parser: [{from: brief}, {from: untuned}]}
  baselines-transfer:
    task: evaluate
    params: {explanations: pascal-parts, questions: transfer}
    grid: {baseline: [regex, zero]}
