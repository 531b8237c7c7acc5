name: grounded-cpu
description: Trains the parser for `glare ask` on a CPU. It needs no data, and works on any database.
stages:
  train:
    task: finetune
    params:
      model: smollm2-135m
      recipe: grounded
      vocabulary: sample-explanations
      pairs: 32000
      validation_pairs: 0
      batch_size: 32
      learning_rate: 0.0014
      rank: 32
      dropout: 0
      quantize: false
