name: rules-ade20k
description: Rules for 35 ADE20K scenes, judged by the annotated objects of held-out images.
report: [images]
task: rules
params:
  explanations: ade20k-explanations
  contents: ade20k-contents
  names: ade20k-names
