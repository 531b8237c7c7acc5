description: Sentences of the ISEAR stories, a stand-in for the agency paper's slurs set and sampled as that is.
source: github.com/sinmaniphel/py_isear_dataset at 948f4cf8.
path: texts/isear_stories.csv
sha256: 370110fff70a1e1d9e23b10cf6db1f64876120fa02276afe5916fbfeb038cdca
layout:
  delimiter: "|"
  quoted: false
  rename: {SIT: text, Field1: emotion, INTS: intensity}
  spill: text
  sample: {remove: [á], clean: true, sentences: true, min_tokens: 5, max_tokens: 40, per_length: 40, limit: 1335}
