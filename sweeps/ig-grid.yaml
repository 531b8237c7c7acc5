name: ig-grid
description: Four baselines by five N, with DistilBERT SST-2 on five short IMDB sentences.
params: {model: distilbert-sst2, texts: imdb-sentences, min_tokens: 4, max_tokens: 10, limit: 5}
stages:
  paths: {task: sample-paths}
  grid:
    task: attribute
    params: {paths: {from: paths}}
    grid:
      baseline: [zero, mask, padding, mean]
      steps: [50, 100, 300, 700, 1000]
