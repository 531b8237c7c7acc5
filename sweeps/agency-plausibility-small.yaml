name: agency-plausibility-small
description: Figure 8 on 36 short sentences of toxic posts, with a briefly fitted model. The report holds offensive text.
stages:
  split: {task: split-highlights, params: {highlights: toxic-spans, holdout: 0.2}}
  toxicity:
    task: fit
    params:
      model: roberta-base
      texts: {from: split, file: train.parquet}
      test: {from: split, file: test.parquet}
      goal: regress
      max_tokens: 20
      epochs: 2
      learning_rate: 3.0e-5
  measure:
    task: plausibility
    params: {model: {from: toxicity}, highlights: {from: split, file: measured.jsonl}, max_tokens: 15, limit: 36}
