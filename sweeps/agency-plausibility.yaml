name: agency-plausibility
description: >-
  Figure 8 of the agency paper, on stand-ins: toxic spans for its highlights, and a toxicity model fitted on other
  posts than those measured. The report holds offensive text.
stages:
  split: {task: split-highlights, params: {highlights: toxic-spans, holdout: 0.3}}
  toxicity:
    task: fit
    params:
      model: roberta-base
      texts: {from: split, file: train.parquet}
      test: {from: split, file: test.parquet}
      goal: regress
  measure:
    task: plausibility
    params: {model: {from: toxicity}, highlights: {from: split, file: measured.jsonl}}
