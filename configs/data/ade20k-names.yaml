description: The number and synonyms of each SceneParse150 object.
source: Derived from objectInfo150.csv in github.com/CSAILVision/sceneparsing (Zhou et al. 2017).
path: ade20k/object_synonyms150.csv
sha256: 13a6c4ea411182694874a0ab602e727993f38bf7b65fae94e95b7e91f06eb27b
