name: grounded-test
description: The parser of grounded-cpu on every test set, and without each idea that needs no training. The transfer database is synthetic.
params: {explanations: ade20k-explanations}
stages:
  train:
    task: finetune
    params: {model: smollm2-135m, recipe: grounded, vocabulary: sample-explanations, pairs: 32000,
             validation_pairs: 0, batch_size: 32, learning_rate: 0.0014, rank: 32, dropout: 0, quantize: false}
  test:
    task: evaluate
    params: {parser: {from: train}}
    grid: {questions: [fresh, ood, synonym, verbose, spelling]}
  transfer: {task: evaluate, params: {parser: {from: train}, explanations: pascal-parts, questions: transfer}}
  free: {task: evaluate, params: {parser: {from: train}, file: free-questions}}
  run-without:
    task: evaluate
    params: {parser: {from: train}, questions: ood}
    grid:
      switches: &off [{synonyms: false}, {spelling: false}, {constrain: false}, {checks: false}, {threshold: 0}]
  typos-without: {task: evaluate, params: {parser: {from: train}, questions: spelling, switches: {spelling: false}}}
  free-without: {task: evaluate, params: {parser: {from: train}, file: free-questions}, grid: {switches: *off}}
