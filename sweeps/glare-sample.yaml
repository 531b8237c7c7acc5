name: glare-sample
description: >-
  A small check of fine-tuning and scoring that needs no data. SmolLM2-135M takes six steps on synthetic names, too few
  to be of use, and the regex baseline answers Fresh and misspelt questions.
stages:
  train:
    task: finetune
    params: {model: smollm2-135m, vocabulary: sample-explanations, pairs: 24, batch_size: 4, validation_pairs: 8,
             validation_questions: 0}
  regex:
    task: evaluate
    params: {baseline: regex, explanations: sample-explanations, limit: 100}
    grid: {questions: [fresh, spelling]}
