description: Short tweets, one a line, sampled by length as the agency paper samples its snippets.
source: The SemEval 2018 emotion tweets (Mohammad et al. 2018), in github.com/cardiffnlp/tweeteval at 4fbd22cd.
path: texts/tweets.txt
sha256: 2c62f67aeb3eac1aea0e5a9c3d0f4bc337992581f3f858061786a1fb4d79d95e
layout:
  sample: {clean: true, min_tokens: 2, max_tokens: 14, per_length: 24, limit: 300}
