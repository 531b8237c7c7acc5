name: msx-samples
description: >-
  From a classifier to explanations and rules, on 21 sample images. ResNet-50 stands in for a lab's classifier.
  Afterwards: glare ask --db TRIAL/files/explanations.duckdb
report: [images]
stages:
  search:
    task: msx
    params: {model: resnet-50, masking: blur, beam: 2, max_explanations: 3, max_size: 6}
    grid:
      images: [ade20k-sample, pascal-sample]
  rules:
    task: rules
    grid:
      explanations: [{from: search, file: explanations.duckdb}]
