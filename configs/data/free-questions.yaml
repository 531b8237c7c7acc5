description: >-
  240 freely worded questions over the names of ade20k-explanations, 210 with gold SQL and 30 unanswerable.
  The questions and the SQL are model-written, without sight of the training generator, and are never used for tuning.
source: Ships with glare-ray.
file: samples/free-questions.jsonl
