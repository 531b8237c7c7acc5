# Check with `glare verify FILE`; run with `glare run FILE`. Paths are relative to this file.
format: 1
launch: agency-sample-09bd7fc9
spec:
  name: agency-sample
  description: A small check of word attribution that needs no data. DistilBERT SST-2, on six synthetic sentences.
  models:
    distilbert-sst2:
      id: distilbert/distilbert-base-uncased-finetuned-sst-2-english
      description: DistilBERT fine-tuned for sentiment on SST-2. F is the POSITIVE logit minus the NEGATIVE one.
      revision: 714eb0fa89d2f80546fda750413ed43d93601a13
      resources:
        gpus: 0.5
  data:
    sample-sentences:
      description: Twelve short synthetic sentences, model-written for this project.
      source: Ships with glare-ray.
      file: ../data/samples/synthetic-sentences.txt
      sha256: 92dade645cbf2b794f78f74699052c952571fba030aa4ebc922e26e2b0e26378
  stages:
    main:
      task: attribute
      params:
        model: distilbert-sst2
        texts: sample-sentences
        limit: 6
      grid:
        baseline:
        - zero
        - mask
        steps:
        - 20
        - adaptive
parameters:
  main:
    baseline:
    - zero
    - mask
    steps:
    - 20
    - adaptive
    rule:
    - paper
    tolerance:
    - 0.01
    budget:
    - 1024
    method:
    - ig
    target:
    - null
    samples:
    - 5
    seed:
    - 0
    column:
    - null
    remove:
    - null
    clean:
    - null
    sentences:
    - null
    min_tokens:
    - null
    max_tokens:
    - null
    per_length:
    - null
    limit:
    - 6
    model:
    - distilbert-sst2
    texts:
    - sample-sentences
    fractions:
    - - 0.1
      - 0.2
      - 0.3
      - 0.5
      - 0.7
      - 0.9
    groups:
    - false
    paths:
    - null
environment:
  code:
    commit: acabb80270ca
    attribute: version 1
  libraries:
    python: 3.11.7
    glare-ray: 0.1.0
    ray: 2.61.0
    duckdb: 2.0.1
    sqlglot: 30.41.0
    pyarrow: 27.0.0
    numpy: 2.4.6
    spacy: 3.8.21
    llguidance: 1.9.1
    torch: 2.13.0+cpu
    transformers: 5.27.1
    tokenizers: 0.23.3
    peft: 0.22.0
    bitsandbytes: 0.51.0
    deepspeed: 0.20.4
    captum: 0.9.0
  hardware:
    cpu: AMD EPYC
    threads: '1'
    gpu: none
  definitions:
    words/_words: ddd51ca3f7da
    words/00-summary: 095caf410fed
    words/02-baselines: 30618a897a59
    words/03-baseline-output: 09c21c0b33be
    words/04-steps: c5ba348571fa
    words/05-approximation-error: bea710fd872c
    words/08-differences: f583b09aca7b
tolerances:
  absolute: 1.0e-05
  relative: 0.001
  figures: {}
  measured: Run again on 1 thread(s) with halved batches, and on 2 with whole ones. The largest deviation was 0.0037 of the
    default tolerance.
results:
  tables:
    words/00-summary:
      data=sample-sentences; method=ig; baseline=mask; steps=20:
        evaluations: 21.0
        hit_budget: 0
        approximation_error: 0.02474951
        approximation_error.n: 6
        comprehensiveness: 7.094674
        comprehensiveness.n: 6
        sufficiency: 1.747748
        sufficiency.n: 6
      data=sample-sentences; method=ig; baseline=mask; steps=adaptive:
        evaluations: 25.33333
        hit_budget: 0
        approximation_error: 0.00138886
        approximation_error.n: 6
        comprehensiveness: 7.028219
        comprehensiveness.n: 6
        sufficiency: 1.741287
        sufficiency.n: 6
      data=sample-sentences; method=ig; baseline=zero; steps=20:
        evaluations: 21.0
        hit_budget: 0
        approximation_error: 0.04078106
        approximation_error.n: 6
        comprehensiveness: 6.966898
        comprehensiveness.n: 6
        sufficiency: 1.922192
        sufficiency.n: 6
      data=sample-sentences; method=ig; baseline=zero; steps=adaptive:
        evaluations: 28.5
        hit_budget: 0
        approximation_error: 0.002352193
        approximation_error.n: 6
        comprehensiveness: 7.042267
        comprehensiveness.n: 6
        sufficiency: 1.939999
        sufficiency.n: 6
    words/02-baselines:
      data=sample-sentences; baseline=mask; fraction=0.1:
        comprehensiveness: 7.118135
        comprehensiveness.n: 6
        sufficiency: 3.80798
        sufficiency.n: 6
      data=sample-sentences; baseline=mask; fraction=0.2:
        comprehensiveness: 8.03261
        comprehensiveness.n: 6
        sufficiency: 3.426082
        sufficiency.n: 6
      data=sample-sentences; baseline=mask; fraction=0.3:
        comprehensiveness: 5.552056
        comprehensiveness.n: 6
        sufficiency: 1.028062
        sufficiency.n: 6
      data=sample-sentences; baseline=mask; fraction=0.5:
        comprehensiveness: 7.495474
        comprehensiveness.n: 6
        sufficiency: 1.375997
        sufficiency.n: 6
      data=sample-sentences; baseline=mask; fraction=0.7:
        comprehensiveness: 7.090236
        comprehensiveness.n: 6
        sufficiency: 0.8096021
        sufficiency.n: 6
      data=sample-sentences; baseline=mask; fraction=0.9:
        comprehensiveness: 6.8808
        comprehensiveness.n: 6
        sufficiency: 0.0
        sufficiency.n: 6
      data=sample-sentences; baseline=random words; fraction=0.1:
        comprehensiveness: 0.2419251
        comprehensiveness.n: 6
        sufficiency: 7.567839
        sufficiency.n: 6
      data=sample-sentences; baseline=random words; fraction=0.2:
        comprehensiveness: 3.186457
        comprehensiveness.n: 6
        sufficiency: 8.08478
        sufficiency.n: 6
      data=sample-sentences; baseline=random words; fraction=0.3:
        comprehensiveness: 3.665505
        comprehensiveness.n: 6
        sufficiency: 6.207091
        sufficiency.n: 6
      data=sample-sentences; baseline=random words; fraction=0.5:
        comprehensiveness: 8.098076
        comprehensiveness.n: 6
        sufficiency: 5.865391
        sufficiency.n: 6
      data=sample-sentences; baseline=random words; fraction=0.7:
        comprehensiveness: 7.890575
        comprehensiveness.n: 6
        sufficiency: 1.547329
        sufficiency.n: 6
      data=sample-sentences; baseline=random words; fraction=0.9:
        comprehensiveness: 6.8808
        comprehensiveness.n: 6
        sufficiency: 0.0
        sufficiency.n: 6
      data=sample-sentences; baseline=zero; fraction=0.1:
        comprehensiveness: 7.766721
        comprehensiveness.n: 6
        sufficiency: 2.033948
        sufficiency.n: 6
      data=sample-sentences; baseline=zero; fraction=0.2:
        comprehensiveness: 7.833673
        comprehensiveness.n: 6
        sufficiency: 2.407849
        sufficiency.n: 6
      data=sample-sentences; baseline=zero; fraction=0.3:
        comprehensiveness: 5.89775
        comprehensiveness.n: 6
        sufficiency: 3.038809
        sufficiency.n: 6
      data=sample-sentences; baseline=zero; fraction=0.5:
        comprehensiveness: 5.967632
        comprehensiveness.n: 6
        sufficiency: 2.67777
        sufficiency.n: 6
      data=sample-sentences; baseline=zero; fraction=0.7:
        comprehensiveness: 7.907027
        comprehensiveness.n: 6
        sufficiency: 1.481618
        sufficiency.n: 6
      data=sample-sentences; baseline=zero; fraction=0.9:
        comprehensiveness: 6.8808
        comprehensiveness.n: 6
        sufficiency: 0.0
        sufficiency.n: 6
    words/03-baseline-output:
      setting=all texts; baseline=mask; tokens=5:
        baseline_output: 0.6818721
        baseline_output.n: 1
        per_token: 0.1363744
        per_token.n: 1
      setting=all texts; baseline=mask; tokens=6:
        baseline_output: 0.8060219
        baseline_output.n: 4
        per_token: 0.134337
        per_token.n: 4
      setting=all texts; baseline=mask; tokens=7:
        baseline_output: 0.9621879
        baseline_output.n: 1
        per_token: 0.1374554
        per_token.n: 1
      setting=all texts; baseline=zero; tokens=5:
        baseline_output: 2.124888
        baseline_output.n: 1
        per_token: 0.4249777
        per_token.n: 1
      setting=all texts; baseline=zero; tokens=6:
        baseline_output: 2.224981
        baseline_output.n: 4
        per_token: 0.3708301
        per_token.n: 4
      setting=all texts; baseline=zero; tokens=7:
        baseline_output: 3.259877
        baseline_output.n: 1
        per_token: 0.4656967
        per_token.n: 1
    words/04-steps:
      data=sample-sentences; steps=20; fraction=0.1:
        comprehensiveness: 7.766721
        comprehensiveness.n: 6
        sufficiency: 2.033948
        sufficiency.n: 6
      data=sample-sentences; steps=20; fraction=0.2:
        comprehensiveness: 7.833673
        comprehensiveness.n: 6
        sufficiency: 2.407849
        sufficiency.n: 6
      data=sample-sentences; steps=20; fraction=0.3:
        comprehensiveness: 5.89775
        comprehensiveness.n: 6
        sufficiency: 3.038809
        sufficiency.n: 6
      data=sample-sentences; steps=20; fraction=0.5:
        comprehensiveness: 5.967632
        comprehensiveness.n: 6
        sufficiency: 2.67777
        sufficiency.n: 6
      data=sample-sentences; steps=20; fraction=0.7:
        comprehensiveness: 7.45481
        comprehensiveness.n: 6
        sufficiency: 1.374777
        sufficiency.n: 6
      data=sample-sentences; steps=20; fraction=0.9:
        comprehensiveness: 6.8808
        comprehensiveness.n: 6
        sufficiency: 0.0
        sufficiency.n: 6
      data=sample-sentences; steps=adaptive; fraction=0.1:
        comprehensiveness: 7.766721
        comprehensiveness.n: 6
        sufficiency: 2.033948
        sufficiency.n: 6
      data=sample-sentences; steps=adaptive; fraction=0.2:
        comprehensiveness: 7.833673
        comprehensiveness.n: 6
        sufficiency: 2.407849
        sufficiency.n: 6
      data=sample-sentences; steps=adaptive; fraction=0.3:
        comprehensiveness: 5.89775
        comprehensiveness.n: 6
        sufficiency: 3.038809
        sufficiency.n: 6
      data=sample-sentences; steps=adaptive; fraction=0.5:
        comprehensiveness: 5.967632
        comprehensiveness.n: 6
        sufficiency: 2.67777
        sufficiency.n: 6
      data=sample-sentences; steps=adaptive; fraction=0.7:
        comprehensiveness: 7.907027
        comprehensiveness.n: 6
        sufficiency: 1.481618
        sufficiency.n: 6
      data=sample-sentences; steps=adaptive; fraction=0.9:
        comprehensiveness: 6.8808
        comprehensiveness.n: 6
        sufficiency: 0.0
        sufficiency.n: 6
    words/05-approximation-error:
      data=sample-sentences; baseline=mask; steps=20:
        approximation_error: 0.02474951
        approximation_error.n: 6
      data=sample-sentences; baseline=zero; steps=20:
        approximation_error: 0.04078106
        approximation_error.n: 6
      data=sample-sentences; baseline=mask; steps=adaptive:
        approximation_error: 0.00138886
        approximation_error.n: 6
      data=sample-sentences; baseline=zero; steps=adaptive:
        approximation_error: 0.002352193
        approximation_error.n: 6
    words/08-differences:
      setting=all texts; choice=baseline mask:
        comprehensiveness: -0.01404873
        comprehensiveness.n: 6
        sufficiency: -0.198712
        sufficiency.n: 6
      setting=all texts; choice=random words:
        comprehensiveness: -2.048377
        comprehensiveness.n: 6
        sufficiency: 2.938739
        sufficiency.n: 6
      setting=all texts; choice=steps 20:
        comprehensiveness: -0.07536954
        comprehensiveness.n: 6
        sufficiency: -0.01780679
        sufficiency.n: 6
  trials:
    stage=main; baseline=zero; steps=20:
      attributions.rows: 6
      faithfulness.rows: 72
      attributions.length: 6.0
      attributions.score: -1.189153
      attributions.baseline_score: -2.380781
      attributions.evaluations: 21.0
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.04275794
      attributions.text.length: 25.66667
      attributions.tokens.length: 6.0
      attributions.tokens.attribution.l1: 9.729224
      attributions.words.length: 6.0
      attributions.words.attribution.l1: 9.729224
      attributions.words.shown.l1: 14.66968
      attributions.words.group.l1: 15.16667
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 5.980394
      faithfulness.sufficiency: 3.400465
      faithfulness.ranking.length: 8.5
    stage=main; baseline=zero; steps=adaptive:
      attributions.rows: 6
      faithfulness.rows: 72
      attributions.length: 6.0
      attributions.score: -1.189153
      attributions.baseline_score: -2.380781
      attributions.evaluations: 28.5
      attributions.estimated_error: 0.006777786
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.003135566
      attributions.text.length: 25.66667
      attributions.tokens.length: 6.0
      attributions.tokens.attribution.l1: 9.237977
      attributions.words.length: 6.0
      attributions.words.attribution.l1: 9.237977
      attributions.words.shown.l1: 14.37882
      attributions.words.group.l1: 15.16667
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 6.018079
      faithfulness.sufficiency: 3.409369
      faithfulness.ranking.length: 8.5
    stage=main; baseline=mask; steps=20:
      attributions.rows: 6
      faithfulness.rows: 72
      attributions.length: 6.0
      attributions.score: -1.189153
      attributions.baseline_score: -0.8113579
      attributions.evaluations: 21.0
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.02570167
      attributions.text.length: 25.66667
      attributions.tokens.length: 6.0
      attributions.tokens.attribution.l1: 7.909439
      attributions.words.length: 6.0
      attributions.words.attribution.l1: 7.909439
      attributions.words.shown.l1: 12.62186
      attributions.words.group.l1: 15.16667
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 6.044282
      faithfulness.sufficiency: 3.313243
      faithfulness.ranking.length: 8.5
    stage=main; baseline=mask; steps=adaptive:
      attributions.rows: 6
      faithfulness.rows: 72
      attributions.length: 6.0
      attributions.score: -1.189153
      attributions.baseline_score: -0.8113579
      attributions.evaluations: 25.33333
      attributions.estimated_error: 0.007408428
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.001544365
      attributions.text.length: 25.66667
      attributions.tokens.length: 6.0
      attributions.tokens.attribution.l1: 7.890907
      attributions.words.length: 6.0
      attributions.words.attribution.l1: 7.890907
      attributions.words.shown.l1: 12.55987
      attributions.words.group.l1: 15.16667
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 6.011054
      faithfulness.sufficiency: 3.310013
      faithfulness.ranking.length: 8.5
