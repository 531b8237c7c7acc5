description: >-
  1,000 toxic posts with the spans that each crowd rater highlighted. Offensive text. A stand-in for the agency
  paper's highlights set.
source: A sample of github.com/ipavlopoulos/toxic_spans at beaf1705 (Pavlopoulos et al. 2021, CC0), one post a line.
path: highlights/toxic_spans.jsonl
sha256: 73d5e49a00abee5da2ecbefa3dc69d791ff53082178c52ab6b07cce8ad36d689
