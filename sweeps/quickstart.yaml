name: quickstart
description: >-
  Both papers in a few minutes, on synthetic samples. Word attribution with DistilBERT SST-2 over two baselines, and a
  very briefly fine-tuned SmolLM2-135M beside the regex baseline. It shows the path, and proves nothing about either.
stages:
  words:
    task: attribute
    params: {model: distilbert-sst2, texts: sample-sentences, limit: 6}
    grid: {baseline: [zero, mask]}
  train:
    task: finetune
    params: {model: smollm2-135m, vocabulary: sample-explanations, pairs: 320, batch_size: 8, learning_rate: 0.0015,
             validation_pairs: 0, validation_questions: 0}
  test:
    task: evaluate
    params: {parser: {from: train}, explanations: sample-explanations, limit: 32}
    grid: {questions: [fresh, spelling]}
  regex:
    task: evaluate
    params: {baseline: regex, explanations: sample-explanations, limit: 32}
    grid: {questions: [fresh, spelling]}
