name: agency-baselines-small
description: Figures 1 to 5 with the stand-in for BERTAgent, on 8 short IMDB sentences.
stages:
  stand-in:
    task: fit
    params: {model: roberta-base, texts: agency-train, test: agency-gold, label: target, goal: regress,
             epochs: 1, learning_rate: 4.0e-5, batch: 32}
  lengths:
    task: count-lengths
    params: {model: roberta-base}
    grid: {texts: [covid-posts, imdb-sentences, isear-sentences, snippets]}
  paths:
    task: sample-paths
    params: {model: {from: stand-in}, texts: imdb-sentences, min_tokens: 4, max_tokens: 11, per_length: 1}
  grid:
    task: attribute
    params: {model: {from: stand-in}, texts: imdb-sentences, min_tokens: 4, max_tokens: 11, per_length: 1,
             paths: {from: paths}}
    grid: {baseline: [zero, mask, padding, mean], steps: [50, 100, 300, 700, 1000]}
