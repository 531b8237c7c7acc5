description: >-
  32,017 minimal sufficient explanations of 10,059 ADE20K images in the 35 largest scenes. The classifier is a
  stand-in (two layers over each image's object list), not the GLARE paper's VGG19, whose explanations are not public.
source: >-
  Computed from the SceneParse150 annotations (github.com/CSAILVision/sceneparsing, Zhou et al. 2017). Any file in the
  explanations format can take its place; `glare run msx-ade20k` makes one from a classifier.
path: ade20k/explanations.csv
sha256: 2fee525cabff0f48b5aef7957e9f271381ef5835004cfcec22583d353e0eb9f4
