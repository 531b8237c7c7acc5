description: 1,000 sentences from IMDB reviews, sampled as the agency paper samples its IMDB set.
source: >-
  The IMDB file of UCI's Sentiment Labelled Sentences (Kotzias et al. 2015, CC BY 4.0), as in
  github.com/omarsar/dm_2018_hw_1 at 96424884.
path: texts/imdb_sentences.txt
sha256: 29cb10b2bfbc60ea33dcbd5abaa8bcf977b142cec7926c627dd76232aaafbfed
layout:
  delimiter: "\t"
  header: [text, label]
  quoted: false
  sample: {clean: true, min_tokens: 1, max_tokens: 49, per_length: 30, limit: 1500}
