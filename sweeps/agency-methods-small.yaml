name: agency-methods-small
description: Figures 6 and 7 with the stand-in for BERTAgent, on 12 short texts from each of two data sets.
stages:
  stand-in:
    task: fit
    params: {model: roberta-base, texts: agency-train, test: agency-gold, label: target, goal: regress,
             epochs: 1, learning_rate: 4.0e-5, batch: 32}
  methods:
    task: attribute
    params: {model: {from: stand-in}, min_tokens: 3, max_tokens: 14, per_length: 1}
    grid:
      texts: [imdb-sentences, snippets]
      method: [ig, sequential, deeplift, gradient-shap]
