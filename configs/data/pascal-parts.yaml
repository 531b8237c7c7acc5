description: >-
  The Pascal-Part vocabulary: the parts of 16 classes. As `explanations` it gives a synthetic database over these
  names, which describes no real classifier.
source: The dataset specification of Pascal Panoptic Parts, github.com/pmeletis/panoptic_parts at 45f7121c (Apache-2.0).
path: pascal/ppp_datasetspec.yaml
sha256: aafe191f91f34e13be56c2511d0adbfafe48a8fcaff234a6d8cbdef4f8758ca0
layout: {parts: scene_class2part_classes}
