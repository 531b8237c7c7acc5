name: msx-ade20k
description: >-
  Explanations and rules for all of ADE20K, under each masking, threshold and beam width. Sized for GPUs.
  Name your own scene classifier with model=FOLDER.
report: [images]
stages:
  search:
    task: msx
    params: {model: resnet-50, images: ade20k-images}
    grid:
      masking: [black, blur]
      threshold: [0.8, 0.9]
      beam: [3, 15]
  rules:
    task: rules
    grid:
      explanations: [{from: search, file: explanations.duckdb}]
