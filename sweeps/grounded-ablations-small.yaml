name: grounded-ablations-small
description: >-
  The recipe `grounded`, briefly trained with and without each of its training ideas, beside the 135M `paper` parser of
  glare-cpu, which saw 4,320 pairs. The transfer database is synthetic.
params: {model: smollm2-135m, explanations: ade20k-explanations}
stages:
  paper:
    task: finetune
    params: {vocabulary: ade20k-explanations, pairs: 4320, batch_size: 24, learning_rate: 0.0012, validation_pairs: 96,
             validation_questions: 60}
  grounded:
    task: finetune
    params: {recipe: grounded, vocabulary: ade20k-explanations, pairs: 2400, batch_size: 12, learning_rate: 0.0014,
             rank: 32, dropout: 0, quantize: false, validation_pairs: 0, validation_questions: 0}
    grid:
      options: [{}, {names: false}, {grammar: false}, {written: false}, {noise: false}]
  test:
    task: evaluate
    params: {limit: 100}
    grid:
      parser: &all [{from: paper}, {from: grounded}]
      questions: [fresh, spelling]
  ood: {task: evaluate, params: {questions: ood}, grid: {parser: *all}}
  transfer: {task: evaluate, params: {explanations: pascal-parts, questions: transfer, limit: 100}, grid: {parser: *all}}
  free: {task: evaluate, params: {file: free-questions}, grid: {parser: *all}}
