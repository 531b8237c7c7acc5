description: "2,140 posts on COVID-19, some of them misinformation. A stand-in for the agency paper's #covid19 set."
source: CONSTRAINT-2021, in github.com/diptamath/covid_fake_news at 030deba3.
path: texts/covid_posts.csv
sha256: c610931d0641fe1d9b9495c453f99ae7aa45bf294c7db6333ec84ecebb0b6c3c
layout:
  rename: {tweet: text}
  sample: {clean: true, min_tokens: 25, max_tokens: 64, per_length: 40, limit: 1600}
