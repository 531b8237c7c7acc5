name: agency-sample
description: A small check of word attribution that needs no data. DistilBERT SST-2, on six synthetic sentences.
task: attribute
params: {model: distilbert-sst2, texts: sample-sentences, limit: 6}
grid: {baseline: [zero, mask], steps: [20, adaptive]}
