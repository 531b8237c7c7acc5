description: The annotated SceneParse150 objects of each ADE20K image, by number.
source: Derived from github.com/CSAILVision/unifiedparsing and github.com/CSAILVision/sceneparsing (Zhou et al. 2017).
path: ade20k/image_objects150.csv
sha256: 38b7cc7670fbbf5ead69586d8c7d52275ce047de7743f6e59ec8464fe10ec559
layout:
  rename: {object_ids: objects}
