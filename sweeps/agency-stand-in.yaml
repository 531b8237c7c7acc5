name: agency-stand-in
description: Fit the stand-in for BERTAgent, and score it on BERTAgent's gold standard.
task: fit
params:
  model: roberta-base
  texts: agency-train
  test: agency-gold
  label: target
  goal: regress
  epochs: 1
  learning_rate: 4.0e-5
  batch: 32
