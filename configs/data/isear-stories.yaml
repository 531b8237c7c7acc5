description: >-
  7,666 first-person stories, each with an `emotion` and its `intensity` (1 to 4), told by the ISEAR respondents.
  A stand-in for the agency paper's slurs set.
source: github.com/sinmaniphel/py_isear_dataset at 948f4cf8.
path: texts/isear_stories.csv
sha256: 370110fff70a1e1d9e23b10cf6db1f64876120fa02276afe5916fbfeb038cdca
layout:
  delimiter: "|"
  quoted: false
  rename: {SIT: text, Field1: emotion, INTS: intensity}
  spill: text
  sample: {remove: [á], clean: true}  # á marks old line ends
