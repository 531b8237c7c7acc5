name: grounded-ablations
description: The recipe `paper` against `grounded`, and `grounded` without each of its ideas. Sized for a GPU.
params: {model: smollm2-135m, vocabulary: ade20k-explanations, explanations: ade20k-explanations, pairs: 50000,
         batch_size: 32, learning_rate: 0.001}
stages:
  paper: {task: finetune}
  grounded: {task: finetune, params: {recipe: grounded}}
  trained-without:
    task: finetune
    params: {recipe: grounded}
    grid:
      options: [{names: false}, {grammar: false}, {written: false}, {noise: false},
                {hold_out: [either, having, split, contrast]}]
  test:
    task: evaluate
    grid:
      parser: &all [{from: paper}, {from: grounded}, {from: trained-without}]
      questions: &sets [fresh, ood, synonym, verbose, spelling]
  transfer: {task: evaluate, params: {explanations: pascal-parts, questions: transfer}, grid: {parser: *all}}
  free: {task: evaluate, params: {file: free-questions}, grid: {parser: *all}}
  run-without:
    task: evaluate
    params: {parser: {from: grounded}}
    grid:
      switches: &off [{synonyms: false}, {spelling: false}, {constrain: false}, {checks: false}, {threshold: 0}]
      questions: *sets
  free-without: {task: evaluate, params: {parser: {from: grounded}, file: free-questions}, grid: {switches: *off}}
