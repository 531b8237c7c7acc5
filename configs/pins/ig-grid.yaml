# Check with `glare verify FILE`; run with `glare run FILE`. Paths are relative to this file.
format: 1
launch: ig-grid-2c3b552d
spec:
  name: ig-grid
  description: Four baselines by five N, with DistilBERT SST-2 on five short IMDB sentences.
  models:
    distilbert-sst2:
      id: distilbert/distilbert-base-uncased-finetuned-sst-2-english
      description: DistilBERT fine-tuned for sentiment on SST-2. F is the POSITIVE logit minus the NEGATIVE one.
      revision: 714eb0fa89d2f80546fda750413ed43d93601a13
      resources:
        gpus: 0.5
  data:
    imdb-sentences:
      description: 1,000 sentences from IMDB reviews, sampled as the agency paper samples its IMDB set.
      source: The IMDB file of UCI's Sentiment Labelled Sentences (Kotzias et al. 2015, CC BY 4.0), as in github.com/omarsar/dm_2018_hw_1
        at 96424884.
      path: texts/imdb_sentences.txt
      sha256: 29cb10b2bfbc60ea33dcbd5abaa8bcf977b142cec7926c627dd76232aaafbfed
      layout:
        delimiter: "\t"
        header:
        - text
        - label
        quoted: false
        sample:
          clean: true
          min_tokens: 1
          max_tokens: 49
          per_length: 30
          limit: 1500
  stages:
    paths:
      task: sample-paths
      params:
        model: distilbert-sst2
        texts: imdb-sentences
        min_tokens: 4
        max_tokens: 10
        limit: 5
    grid:
      task: attribute
      params:
        paths:
          from: paths
        model: distilbert-sst2
        texts: imdb-sentences
        min_tokens: 4
        max_tokens: 10
        limit: 5
      grid:
        baseline:
        - zero
        - mask
        - padding
        - mean
        steps:
        - 50
        - 100
        - 300
        - 700
        - 1000
parameters:
  paths:
    column:
    - null
    remove:
    - null
    clean:
    - null
    sentences:
    - null
    min_tokens:
    - 4
    max_tokens:
    - 10
    per_length:
    - null
    limit:
    - 5
    seed:
    - 0
    model:
    - distilbert-sst2
    texts:
    - imdb-sentences
    target:
    - null
    baselines:
    - - zero
      - mask
      - padding
      - mean
    step_counts:
    - - 50
      - 100
      - 300
      - 700
      - 1000
    sum_tolerance:
    - 0.001
  grid:
    baseline:
    - zero
    - mask
    - padding
    - mean
    steps:
    - 50
    - 100
    - 300
    - 700
    - 1000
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
    - 4
    max_tokens:
    - 10
    per_length:
    - null
    limit:
    - 5
    model:
    - distilbert-sst2
    texts:
    - imdb-sentences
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
    - from paths
    baselines:
    - - zero
      - mask
      - padding
      - mean
    step_counts:
    - - 50
      - 100
      - 300
      - 700
      - 1000
    sum_tolerance:
    - 0.001
environment:
  code:
    commit: a2fe15ad7e84
    sample-paths: version 1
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
  measured: null
results:
  tables:
    words/00-summary:
      data=imdb-sentences; method=ig; baseline=mask; steps=50:
        evaluations: 179.4
        hit_budget: 0
        approximation_error: 0.00232751
        approximation_error.n: 5
        comprehensiveness: 9.565805
        comprehensiveness.n: 5
        sufficiency: 0.3160329
        sufficiency.n: 5
      data=imdb-sentences; method=ig; baseline=mask; steps=100:
        evaluations: 179.4
        hit_budget: 0
        approximation_error: 0.0005279923
        approximation_error.n: 5
        comprehensiveness: 9.565805
        comprehensiveness.n: 5
        sufficiency: 0.3160329
        sufficiency.n: 5
      data=imdb-sentences; method=ig; baseline=mask; steps=300:
        evaluations: 179.4
        hit_budget: 0
        approximation_error: 0.0004425343
        approximation_error.n: 5
        comprehensiveness: 9.565805
        comprehensiveness.n: 5
        sufficiency: 0.3160329
        sufficiency.n: 5
      data=imdb-sentences; method=ig; baseline=mask; steps=700:
        evaluations: 179.4
        hit_budget: 0
        approximation_error: 0.0001253592
        approximation_error.n: 5
        comprehensiveness: 9.565805
        comprehensiveness.n: 5
        sufficiency: 0.3160329
        sufficiency.n: 5
      data=imdb-sentences; method=ig; baseline=mask; steps=1000:
        evaluations: 179.4
        hit_budget: 0
        approximation_error: 0.0001052074
        approximation_error.n: 5
        comprehensiveness: 9.565805
        comprehensiveness.n: 5
        sufficiency: 0.3160329
        sufficiency.n: 5
      data=imdb-sentences; method=ig; baseline=mean; steps=50:
        evaluations: 174.2
        hit_budget: 0
        approximation_error: 0.007765488
        approximation_error.n: 5
        comprehensiveness: 8.704853
        comprehensiveness.n: 5
        sufficiency: 0.6365436
        sufficiency.n: 5
      data=imdb-sentences; method=ig; baseline=mean; steps=100:
        evaluations: 174.2
        hit_budget: 0
        approximation_error: 0.004450025
        approximation_error.n: 5
        comprehensiveness: 8.704853
        comprehensiveness.n: 5
        sufficiency: 0.6365436
        sufficiency.n: 5
      data=imdb-sentences; method=ig; baseline=mean; steps=300:
        evaluations: 174.2
        hit_budget: 0
        approximation_error: 0.001507902
        approximation_error.n: 5
        comprehensiveness: 8.704853
        comprehensiveness.n: 5
        sufficiency: 0.6365436
        sufficiency.n: 5
      data=imdb-sentences; method=ig; baseline=mean; steps=700:
        evaluations: 174.2
        hit_budget: 0
        approximation_error: 0.000643124
        approximation_error.n: 5
        comprehensiveness: 8.704853
        comprehensiveness.n: 5
        sufficiency: 0.6365436
        sufficiency.n: 5
      data=imdb-sentences; method=ig; baseline=mean; steps=1000:
        evaluations: 174.2
        hit_budget: 0
        approximation_error: 0.0002593889
        approximation_error.n: 5
        comprehensiveness: 8.704853
        comprehensiveness.n: 5
        sufficiency: 0.6365436
        sufficiency.n: 5
      data=imdb-sentences; method=ig; baseline=padding; steps=50:
        evaluations: 192.2
        hit_budget: 0
        approximation_error: 0.003729591
        approximation_error.n: 5
        comprehensiveness: 8.724751
        comprehensiveness.n: 5
        sufficiency: 0.274796
        sufficiency.n: 5
      data=imdb-sentences; method=ig; baseline=padding; steps=100:
        evaluations: 192.2
        hit_budget: 0
        approximation_error: 0.001752783
        approximation_error.n: 5
        comprehensiveness: 8.724751
        comprehensiveness.n: 5
        sufficiency: 0.274796
        sufficiency.n: 5
      data=imdb-sentences; method=ig; baseline=padding; steps=300:
        evaluations: 192.2
        hit_budget: 0
        approximation_error: 0.0004466197
        approximation_error.n: 5
        comprehensiveness: 8.724751
        comprehensiveness.n: 5
        sufficiency: 0.274796
        sufficiency.n: 5
      data=imdb-sentences; method=ig; baseline=padding; steps=700:
        evaluations: 192.2
        hit_budget: 0
        approximation_error: 0.0001840954
        approximation_error.n: 5
        comprehensiveness: 8.54662
        comprehensiveness.n: 5
        sufficiency: 0.2742362
        sufficiency.n: 5
      data=imdb-sentences; method=ig; baseline=padding; steps=1000:
        evaluations: 192.2
        hit_budget: 0
        approximation_error: 0.0001331387
        approximation_error.n: 5
        comprehensiveness: 8.54662
        comprehensiveness.n: 5
        sufficiency: 0.2742362
        sufficiency.n: 5
      data=imdb-sentences; method=ig; baseline=zero; steps=50:
        evaluations: 193.0
        hit_budget: 0
        approximation_error: 0.003329372
        approximation_error.n: 5
        comprehensiveness: 9.578031
        comprehensiveness.n: 5
        sufficiency: 0.3251489
        sufficiency.n: 5
      data=imdb-sentences; method=ig; baseline=zero; steps=100:
        evaluations: 193.0
        hit_budget: 0
        approximation_error: 0.001990251
        approximation_error.n: 5
        comprehensiveness: 9.578031
        comprehensiveness.n: 5
        sufficiency: 0.3251489
        sufficiency.n: 5
      data=imdb-sentences; method=ig; baseline=zero; steps=300:
        evaluations: 193.0
        hit_budget: 0
        approximation_error: 0.0005410254
        approximation_error.n: 5
        comprehensiveness: 9.578031
        comprehensiveness.n: 5
        sufficiency: 0.3251489
        sufficiency.n: 5
      data=imdb-sentences; method=ig; baseline=zero; steps=700:
        evaluations: 193.0
        hit_budget: 0
        approximation_error: 0.0002979909
        approximation_error.n: 5
        comprehensiveness: 9.578031
        comprehensiveness.n: 5
        sufficiency: 0.3251489
        sufficiency.n: 5
      data=imdb-sentences; method=ig; baseline=zero; steps=1000:
        evaluations: 193.0
        hit_budget: 0
        approximation_error: 0.0001638162
        approximation_error.n: 5
        comprehensiveness: 9.578031
        comprehensiveness.n: 5
        sufficiency: 0.3251489
        sufficiency.n: 5
    words/02-baselines:
      data=imdb-sentences; baseline=mask; fraction=0.1:
        comprehensiveness: 6.949951
        comprehensiveness.n: 5
        sufficiency: 0.2945301
        sufficiency.n: 5
      data=imdb-sentences; baseline=mask; fraction=0.2:
        comprehensiveness: 9.249435
        comprehensiveness.n: 5
        sufficiency: 0.4471238
        sufficiency.n: 5
      data=imdb-sentences; baseline=mask; fraction=0.3:
        comprehensiveness: 11.08559
        comprehensiveness.n: 5
        sufficiency: 0.4408801
        sufficiency.n: 5
      data=imdb-sentences; baseline=mask; fraction=0.5:
        comprehensiveness: 10.40249
        comprehensiveness.n: 5
        sufficiency: 0.4573228
        sufficiency.n: 5
      data=imdb-sentences; baseline=mask; fraction=0.7:
        comprehensiveness: 11.08194
        comprehensiveness.n: 5
        sufficiency: 0.2563404
        sufficiency.n: 5
      data=imdb-sentences; baseline=mask; fraction=0.9:
        comprehensiveness: 8.625423
        comprehensiveness.n: 5
        sufficiency: 0.0
        sufficiency.n: 5
      data=imdb-sentences; baseline=mean; fraction=0.1:
        comprehensiveness: 3.566758
        comprehensiveness.n: 5
        sufficiency: 2.6202
        sufficiency.n: 5
      data=imdb-sentences; baseline=mean; fraction=0.2:
        comprehensiveness: 8.609205
        comprehensiveness.n: 5
        sufficiency: 0.4175204
        sufficiency.n: 5
      data=imdb-sentences; baseline=mean; fraction=0.3:
        comprehensiveness: 10.41735
        comprehensiveness.n: 5
        sufficiency: 0.4419818
        sufficiency.n: 5
      data=imdb-sentences; baseline=mean; fraction=0.5:
        comprehensiveness: 10.71831
        comprehensiveness.n: 5
        sufficiency: 0.2309308
        sufficiency.n: 5
      data=imdb-sentences; baseline=mean; fraction=0.7:
        comprehensiveness: 10.29208
        comprehensiveness.n: 5
        sufficiency: 0.1086283
        sufficiency.n: 5
      data=imdb-sentences; baseline=mean; fraction=0.9:
        comprehensiveness: 8.625423
        comprehensiveness.n: 5
        sufficiency: 0.0
        sufficiency.n: 5
      data=imdb-sentences; baseline=padding; fraction=0.1:
        comprehensiveness: 6.949951
        comprehensiveness.n: 5
        sufficiency: 0.2945301
        sufficiency.n: 5
      data=imdb-sentences; baseline=padding; fraction=0.2:
        comprehensiveness: 8.60853
        comprehensiveness.n: 5
        sufficiency: 0.4415372
        sufficiency.n: 5
      data=imdb-sentences; baseline=padding; fraction=0.3:
        comprehensiveness: 9.749051
        comprehensiveness.n: 5
        sufficiency: 0.503016
        sufficiency.n: 5
      data=imdb-sentences; baseline=padding; fraction=0.5:
        comprehensiveness: 9.68486
        comprehensiveness.n: 5
        sufficiency: 0.2964704
        sufficiency.n: 5
      data=imdb-sentences; baseline=padding; fraction=0.7:
        comprehensiveness: 8.730689
        comprehensiveness.n: 5
        sufficiency: 0.1132225
        sufficiency.n: 5
      data=imdb-sentences; baseline=padding; fraction=0.9:
        comprehensiveness: 8.625423
        comprehensiveness.n: 5
        sufficiency: 0.0
        sufficiency.n: 5
      data=imdb-sentences; baseline=random words; fraction=0.1:
        comprehensiveness: 0.3394478
        comprehensiveness.n: 5
        sufficiency: 9.210713
        sufficiency.n: 5
      data=imdb-sentences; baseline=random words; fraction=0.2:
        comprehensiveness: 3.666997
        comprehensiveness.n: 5
        sufficiency: 7.408293
        sufficiency.n: 5
      data=imdb-sentences; baseline=random words; fraction=0.3:
        comprehensiveness: 5.49799
        comprehensiveness.n: 5
        sufficiency: 5.208382
        sufficiency.n: 5
      data=imdb-sentences; baseline=random words; fraction=0.5:
        comprehensiveness: 10.01228
        comprehensiveness.n: 5
        sufficiency: 2.240806
        sufficiency.n: 5
      data=imdb-sentences; baseline=random words; fraction=0.7:
        comprehensiveness: 9.831071
        comprehensiveness.n: 5
        sufficiency: 0.3189717
        sufficiency.n: 5
      data=imdb-sentences; baseline=random words; fraction=0.9:
        comprehensiveness: 8.625423
        comprehensiveness.n: 5
        sufficiency: 0.0
        sufficiency.n: 5
      data=imdb-sentences; baseline=zero; fraction=0.1:
        comprehensiveness: 6.949951
        comprehensiveness.n: 5
        sufficiency: 0.2945301
        sufficiency.n: 5
      data=imdb-sentences; baseline=zero; fraction=0.2:
        comprehensiveness: 9.317173
        comprehensiveness.n: 5
        sufficiency: 0.51995
        sufficiency.n: 5
      data=imdb-sentences; baseline=zero; fraction=0.3:
        comprehensiveness: 11.03564
        comprehensiveness.n: 5
        sufficiency: 0.5182349
        sufficiency.n: 5
      data=imdb-sentences; baseline=zero; fraction=0.5:
        comprehensiveness: 10.97132
        comprehensiveness.n: 5
        sufficiency: 0.3029524
        sufficiency.n: 5
      data=imdb-sentences; baseline=zero; fraction=0.7:
        comprehensiveness: 10.56868
        comprehensiveness.n: 5
        sufficiency: 0.3152259
        sufficiency.n: 5
      data=imdb-sentences; baseline=zero; fraction=0.9:
        comprehensiveness: 8.625423
        comprehensiveness.n: 5
        sufficiency: 0.0
        sufficiency.n: 5
    words/03-baseline-output:
      setting=all texts; baseline=mask; tokens=4:
        baseline_output: 0.3503756
        baseline_output.n: 1
        per_token: 0.0875939
        per_token.n: 1
      setting=all texts; baseline=mask; tokens=5:
        baseline_output: 0.6818721
        baseline_output.n: 1
        per_token: 0.1363744
        per_token.n: 1
      setting=all texts; baseline=mask; tokens=6:
        baseline_output: 0.8060219
        baseline_output.n: 1
        per_token: 0.134337
        per_token.n: 1
      setting=all texts; baseline=mask; tokens=7:
        baseline_output: 0.9621879
        baseline_output.n: 1
        per_token: 0.1374554
        per_token.n: 1
      setting=all texts; baseline=mask; tokens=8:
        baseline_output: 0.9916002
        baseline_output.n: 1
        per_token: 0.12395
        per_token.n: 1
      setting=all texts; baseline=mean; tokens=4:
        baseline_output: 3.811614
        baseline_output.n: 1
        per_token: 0.9529034
        per_token.n: 1
      setting=all texts; baseline=mean; tokens=5:
        baseline_output: 3.924432
        baseline_output.n: 1
        per_token: 0.7848865
        per_token.n: 1
      setting=all texts; baseline=mean; tokens=6:
        baseline_output: 3.81484
        baseline_output.n: 1
        per_token: 0.6358066
        per_token.n: 1
      setting=all texts; baseline=mean; tokens=7:
        baseline_output: 3.898941
        baseline_output.n: 1
        per_token: 0.5569915
        per_token.n: 1
      setting=all texts; baseline=mean; tokens=8:
        baseline_output: 3.941788
        baseline_output.n: 1
        per_token: 0.4927235
        per_token.n: 1
      setting=all texts; baseline=padding; tokens=4:
        baseline_output: 0.9782269
        baseline_output.n: 1
        per_token: 0.2445567
        per_token.n: 1
      setting=all texts; baseline=padding; tokens=5:
        baseline_output: 1.116058
        baseline_output.n: 1
        per_token: 0.2232116
        per_token.n: 1
      setting=all texts; baseline=padding; tokens=6:
        baseline_output: 1.406402
        baseline_output.n: 1
        per_token: 0.2344004
        per_token.n: 1
      setting=all texts; baseline=padding; tokens=7:
        baseline_output: 1.677064
        baseline_output.n: 1
        per_token: 0.2395806
        per_token.n: 1
      setting=all texts; baseline=padding; tokens=8:
        baseline_output: 1.653796
        baseline_output.n: 1
        per_token: 0.2067245
        per_token.n: 1
      setting=all texts; baseline=zero; tokens=4:
        baseline_output: 0.2270834
        baseline_output.n: 1
        per_token: 0.05677084
        per_token.n: 1
      setting=all texts; baseline=zero; tokens=5:
        baseline_output: 2.124888
        baseline_output.n: 1
        per_token: 0.4249777
        per_token.n: 1
      setting=all texts; baseline=zero; tokens=6:
        baseline_output: 2.224981
        baseline_output.n: 1
        per_token: 0.3708301
        per_token.n: 1
      setting=all texts; baseline=zero; tokens=7:
        baseline_output: 3.259877
        baseline_output.n: 1
        per_token: 0.4656967
        per_token.n: 1
      setting=all texts; baseline=zero; tokens=8:
        baseline_output: 3.273912
        baseline_output.n: 1
        per_token: 0.4092391
        per_token.n: 1
    words/04-steps:
      data=imdb-sentences; steps=50; fraction=0.1:
        comprehensiveness: 6.949951
        comprehensiveness.n: 5
        sufficiency: 0.2945301
        sufficiency.n: 5
      data=imdb-sentences; steps=50; fraction=0.2:
        comprehensiveness: 9.317173
        comprehensiveness.n: 5
        sufficiency: 0.51995
        sufficiency.n: 5
      data=imdb-sentences; steps=50; fraction=0.3:
        comprehensiveness: 11.03564
        comprehensiveness.n: 5
        sufficiency: 0.5182349
        sufficiency.n: 5
      data=imdb-sentences; steps=50; fraction=0.5:
        comprehensiveness: 10.97132
        comprehensiveness.n: 5
        sufficiency: 0.3029524
        sufficiency.n: 5
      data=imdb-sentences; steps=50; fraction=0.7:
        comprehensiveness: 10.56868
        comprehensiveness.n: 5
        sufficiency: 0.3152259
        sufficiency.n: 5
      data=imdb-sentences; steps=50; fraction=0.9:
        comprehensiveness: 8.625423
        comprehensiveness.n: 5
        sufficiency: 0.0
        sufficiency.n: 5
      data=imdb-sentences; steps=100; fraction=0.1:
        comprehensiveness: 6.949951
        comprehensiveness.n: 5
        sufficiency: 0.2945301
        sufficiency.n: 5
      data=imdb-sentences; steps=100; fraction=0.2:
        comprehensiveness: 9.317173
        comprehensiveness.n: 5
        sufficiency: 0.51995
        sufficiency.n: 5
      data=imdb-sentences; steps=100; fraction=0.3:
        comprehensiveness: 11.03564
        comprehensiveness.n: 5
        sufficiency: 0.5182349
        sufficiency.n: 5
      data=imdb-sentences; steps=100; fraction=0.5:
        comprehensiveness: 10.97132
        comprehensiveness.n: 5
        sufficiency: 0.3029524
        sufficiency.n: 5
      data=imdb-sentences; steps=100; fraction=0.7:
        comprehensiveness: 10.56868
        comprehensiveness.n: 5
        sufficiency: 0.3152259
        sufficiency.n: 5
      data=imdb-sentences; steps=100; fraction=0.9:
        comprehensiveness: 8.625423
        comprehensiveness.n: 5
        sufficiency: 0.0
        sufficiency.n: 5
      data=imdb-sentences; steps=300; fraction=0.1:
        comprehensiveness: 6.949951
        comprehensiveness.n: 5
        sufficiency: 0.2945301
        sufficiency.n: 5
      data=imdb-sentences; steps=300; fraction=0.2:
        comprehensiveness: 9.317173
        comprehensiveness.n: 5
        sufficiency: 0.51995
        sufficiency.n: 5
      data=imdb-sentences; steps=300; fraction=0.3:
        comprehensiveness: 11.03564
        comprehensiveness.n: 5
        sufficiency: 0.5182349
        sufficiency.n: 5
      data=imdb-sentences; steps=300; fraction=0.5:
        comprehensiveness: 10.97132
        comprehensiveness.n: 5
        sufficiency: 0.3029524
        sufficiency.n: 5
      data=imdb-sentences; steps=300; fraction=0.7:
        comprehensiveness: 10.56868
        comprehensiveness.n: 5
        sufficiency: 0.3152259
        sufficiency.n: 5
      data=imdb-sentences; steps=300; fraction=0.9:
        comprehensiveness: 8.625423
        comprehensiveness.n: 5
        sufficiency: 0.0
        sufficiency.n: 5
      data=imdb-sentences; steps=700; fraction=0.1:
        comprehensiveness: 6.949951
        comprehensiveness.n: 5
        sufficiency: 0.2945301
        sufficiency.n: 5
      data=imdb-sentences; steps=700; fraction=0.2:
        comprehensiveness: 9.317173
        comprehensiveness.n: 5
        sufficiency: 0.51995
        sufficiency.n: 5
      data=imdb-sentences; steps=700; fraction=0.3:
        comprehensiveness: 11.03564
        comprehensiveness.n: 5
        sufficiency: 0.5182349
        sufficiency.n: 5
      data=imdb-sentences; steps=700; fraction=0.5:
        comprehensiveness: 10.97132
        comprehensiveness.n: 5
        sufficiency: 0.3029524
        sufficiency.n: 5
      data=imdb-sentences; steps=700; fraction=0.7:
        comprehensiveness: 10.56868
        comprehensiveness.n: 5
        sufficiency: 0.3152259
        sufficiency.n: 5
      data=imdb-sentences; steps=700; fraction=0.9:
        comprehensiveness: 8.625423
        comprehensiveness.n: 5
        sufficiency: 0.0
        sufficiency.n: 5
      data=imdb-sentences; steps=1000; fraction=0.1:
        comprehensiveness: 6.949951
        comprehensiveness.n: 5
        sufficiency: 0.2945301
        sufficiency.n: 5
      data=imdb-sentences; steps=1000; fraction=0.2:
        comprehensiveness: 9.317173
        comprehensiveness.n: 5
        sufficiency: 0.51995
        sufficiency.n: 5
      data=imdb-sentences; steps=1000; fraction=0.3:
        comprehensiveness: 11.03564
        comprehensiveness.n: 5
        sufficiency: 0.5182349
        sufficiency.n: 5
      data=imdb-sentences; steps=1000; fraction=0.5:
        comprehensiveness: 10.97132
        comprehensiveness.n: 5
        sufficiency: 0.3029524
        sufficiency.n: 5
      data=imdb-sentences; steps=1000; fraction=0.7:
        comprehensiveness: 10.56868
        comprehensiveness.n: 5
        sufficiency: 0.3152259
        sufficiency.n: 5
      data=imdb-sentences; steps=1000; fraction=0.9:
        comprehensiveness: 8.625423
        comprehensiveness.n: 5
        sufficiency: 0.0
        sufficiency.n: 5
    words/05-approximation-error:
      data=imdb-sentences; baseline=mask; steps=50:
        approximation_error: 0.00232751
        approximation_error.n: 5
      data=imdb-sentences; baseline=mean; steps=50:
        approximation_error: 0.007765488
        approximation_error.n: 5
      data=imdb-sentences; baseline=padding; steps=50:
        approximation_error: 0.003729591
        approximation_error.n: 5
      data=imdb-sentences; baseline=zero; steps=50:
        approximation_error: 0.003329372
        approximation_error.n: 5
      data=imdb-sentences; baseline=mask; steps=100:
        approximation_error: 0.0005279923
        approximation_error.n: 5
      data=imdb-sentences; baseline=mean; steps=100:
        approximation_error: 0.004450025
        approximation_error.n: 5
      data=imdb-sentences; baseline=padding; steps=100:
        approximation_error: 0.001752783
        approximation_error.n: 5
      data=imdb-sentences; baseline=zero; steps=100:
        approximation_error: 0.001990251
        approximation_error.n: 5
      data=imdb-sentences; baseline=mask; steps=300:
        approximation_error: 0.0004425343
        approximation_error.n: 5
      data=imdb-sentences; baseline=mean; steps=300:
        approximation_error: 0.001507902
        approximation_error.n: 5
      data=imdb-sentences; baseline=padding; steps=300:
        approximation_error: 0.0004466197
        approximation_error.n: 5
      data=imdb-sentences; baseline=zero; steps=300:
        approximation_error: 0.0005410254
        approximation_error.n: 5
      data=imdb-sentences; baseline=mask; steps=700:
        approximation_error: 0.0001253592
        approximation_error.n: 5
      data=imdb-sentences; baseline=mean; steps=700:
        approximation_error: 0.000643124
        approximation_error.n: 5
      data=imdb-sentences; baseline=padding; steps=700:
        approximation_error: 0.0001840954
        approximation_error.n: 5
      data=imdb-sentences; baseline=zero; steps=700:
        approximation_error: 0.0002979909
        approximation_error.n: 5
      data=imdb-sentences; baseline=mask; steps=1000:
        approximation_error: 0.0001052074
        approximation_error.n: 5
      data=imdb-sentences; baseline=mean; steps=1000:
        approximation_error: 0.0002593889
        approximation_error.n: 5
      data=imdb-sentences; baseline=padding; steps=1000:
        approximation_error: 0.0001331387
        approximation_error.n: 5
      data=imdb-sentences; baseline=zero; steps=1000:
        approximation_error: 0.0001638162
        approximation_error.n: 5
    words/08-differences:
      setting=all texts; choice=baseline mask:
        comprehensiveness: -0.01222602
        comprehensiveness.n: 5
        sufficiency: -0.009116014
        sufficiency.n: 5
      setting=all texts; choice=baseline mean:
        comprehensiveness: -0.8731785
        comprehensiveness.n: 5
        sufficiency: 0.3113947
        sufficiency.n: 5
      setting=all texts; choice=baseline padding:
        comprehensiveness: -0.8532808
        comprehensiveness.n: 5
        sufficiency: -0.05035286
        sufficiency.n: 5
      setting=all texts; choice=random words:
        comprehensiveness: -3.249164
        comprehensiveness.n: 5
        sufficiency: 3.739379
        sufficiency.n: 5
      setting=all texts; choice=steps 100:
        comprehensiveness: 0.0
        comprehensiveness.n: 5
        sufficiency: 0.0
        sufficiency.n: 5
      setting=all texts; choice=steps 1000:
        comprehensiveness: 0.0
        comprehensiveness.n: 5
        sufficiency: 0.0
        sufficiency.n: 5
      setting=all texts; choice=steps 50:
        comprehensiveness: 0.0
        comprehensiveness.n: 5
        sufficiency: 0.0
        sufficiency.n: 5
      setting=all texts; choice=steps 700:
        comprehensiveness: 0.0
        comprehensiveness.n: 5
        sufficiency: 0.0
        sufficiency.n: 5
  trials:
    stage=paths:
      path_sums.rows: 100
      path_sums.target: 1.0
      path_sums.steps: 430.0
      path_sums.evaluations: 184.7
      path_sums.estimated_error: 0.0007190599
      path_sums.text.length: 26.4
      path_sums.model.length: 40.0
      path_sums.baseline.length: 4.75
      path_sums.attributions.length: 6.0
      path_sums.attributions.l1: 10.09525
    stage=grid; baseline=zero; steps=50:
      attributions.rows: 5
      faithfulness.rows: 60
      attributions.length: 6.0
      attributions.score: -1.217776
      attributions.baseline_score: -2.222148
      attributions.evaluations: 193.0
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.004309695
      attributions.text.length: 26.4
      attributions.tokens.length: 6.0
      attributions.tokens.attribution.l1: 10.99835
      attributions.words.length: 6.0
      attributions.words.attribution.l1: 10.99835
      attributions.words.shown.l1: 14.5926
      attributions.words.group.l1: 16.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 7.95345
      faithfulness.sufficiency: 2.194838
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=zero; steps=100:
      attributions.rows: 5
      faithfulness.rows: 60
      attributions.length: 6.0
      attributions.score: -1.217776
      attributions.baseline_score: -2.222148
      attributions.evaluations: 193.0
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.002357895
      attributions.text.length: 26.4
      attributions.tokens.length: 6.0
      attributions.tokens.attribution.l1: 10.97954
      attributions.words.length: 6.0
      attributions.words.attribution.l1: 10.97954
      attributions.words.shown.l1: 14.57443
      attributions.words.group.l1: 16.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 7.95345
      faithfulness.sufficiency: 2.194838
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=zero; steps=300:
      attributions.rows: 5
      faithfulness.rows: 60
      attributions.length: 6.0
      attributions.score: -1.217776
      attributions.baseline_score: -2.222148
      attributions.evaluations: 193.0
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.000731322
      attributions.text.length: 26.4
      attributions.tokens.length: 6.0
      attributions.tokens.attribution.l1: 10.95485
      attributions.words.length: 6.0
      attributions.words.attribution.l1: 10.95485
      attributions.words.shown.l1: 14.5583
      attributions.words.group.l1: 16.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 7.95345
      faithfulness.sufficiency: 2.194838
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=zero; steps=700:
      attributions.rows: 5
      faithfulness.rows: 60
      attributions.length: 6.0
      attributions.score: -1.217776
      attributions.baseline_score: -2.222148
      attributions.evaluations: 193.0
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.0003831447
      attributions.text.length: 26.4
      attributions.tokens.length: 6.0
      attributions.tokens.attribution.l1: 10.95
      attributions.words.length: 6.0
      attributions.words.attribution.l1: 10.95
      attributions.words.shown.l1: 14.55436
      attributions.words.group.l1: 16.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 7.95345
      faithfulness.sufficiency: 2.194838
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=zero; steps=1000:
      attributions.rows: 5
      faithfulness.rows: 60
      attributions.length: 6.0
      attributions.score: -1.217776
      attributions.baseline_score: -2.222148
      attributions.evaluations: 193.0
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.0001901394
      attributions.text.length: 26.4
      attributions.tokens.length: 6.0
      attributions.tokens.attribution.l1: 10.94781
      attributions.words.length: 6.0
      attributions.words.attribution.l1: 10.94781
      attributions.words.shown.l1: 14.55333
      attributions.words.group.l1: 16.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 7.95345
      faithfulness.sufficiency: 2.194838
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=mask; steps=50:
      attributions.rows: 5
      faithfulness.rows: 60
      attributions.length: 6.0
      attributions.score: -1.217776
      attributions.baseline_score: -0.7584115
      attributions.evaluations: 179.4
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.00236411
      attributions.text.length: 26.4
      attributions.tokens.length: 6.0
      attributions.tokens.attribution.l1: 10.72921
      attributions.words.length: 6.0
      attributions.words.attribution.l1: 10.72921
      attributions.words.shown.l1: 13.28071
      attributions.words.group.l1: 16.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 7.947337
      faithfulness.sufficiency: 2.19028
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=mask; steps=100:
      attributions.rows: 5
      faithfulness.rows: 60
      attributions.length: 6.0
      attributions.score: -1.217776
      attributions.baseline_score: -0.7584115
      attributions.evaluations: 179.4
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.00072318
      attributions.text.length: 26.4
      attributions.tokens.length: 6.0
      attributions.tokens.attribution.l1: 10.73361
      attributions.words.length: 6.0
      attributions.words.attribution.l1: 10.73361
      attributions.words.shown.l1: 13.28326
      attributions.words.group.l1: 16.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 7.947337
      faithfulness.sufficiency: 2.19028
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=mask; steps=300:
      attributions.rows: 5
      faithfulness.rows: 60
      attributions.length: 6.0
      attributions.score: -1.217776
      attributions.baseline_score: -0.7584115
      attributions.evaluations: 179.4
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.0005125946
      attributions.text.length: 26.4
      attributions.tokens.length: 6.0
      attributions.tokens.attribution.l1: 10.72682
      attributions.words.length: 6.0
      attributions.words.attribution.l1: 10.72682
      attributions.words.shown.l1: 13.281
      attributions.words.group.l1: 16.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 7.947337
      faithfulness.sufficiency: 2.19028
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=mask; steps=700:
      attributions.rows: 5
      faithfulness.rows: 60
      attributions.length: 6.0
      attributions.score: -1.217776
      attributions.baseline_score: -0.7584115
      attributions.evaluations: 179.4
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.0001255767
      attributions.text.length: 26.4
      attributions.tokens.length: 6.0
      attributions.tokens.attribution.l1: 10.72876
      attributions.words.length: 6.0
      attributions.words.attribution.l1: 10.72876
      attributions.words.shown.l1: 13.28128
      attributions.words.group.l1: 16.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 7.947337
      faithfulness.sufficiency: 2.19028
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=mask; steps=1000:
      attributions.rows: 5
      faithfulness.rows: 60
      attributions.length: 6.0
      attributions.score: -1.217776
      attributions.baseline_score: -0.7584115
      attributions.evaluations: 179.4
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.0001004793
      attributions.text.length: 26.4
      attributions.tokens.length: 6.0
      attributions.tokens.attribution.l1: 10.72846
      attributions.words.length: 6.0
      attributions.words.attribution.l1: 10.72846
      attributions.words.shown.l1: 13.28119
      attributions.words.group.l1: 16.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 7.947337
      faithfulness.sufficiency: 2.19028
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=padding; steps=50:
      attributions.rows: 5
      faithfulness.rows: 60
      attributions.length: 6.0
      attributions.score: -1.217776
      attributions.baseline_score: -1.366309
      attributions.evaluations: 192.2
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.003589873
      attributions.text.length: 26.4
      attributions.tokens.length: 6.0
      attributions.tokens.attribution.l1: 9.531334
      attributions.words.length: 6.0
      attributions.words.attribution.l1: 9.531334
      attributions.words.shown.l1: 16.4842
      attributions.words.group.l1: 16.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 7.526809
      faithfulness.sufficiency: 2.169662
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=padding; steps=100:
      attributions.rows: 5
      faithfulness.rows: 60
      attributions.length: 6.0
      attributions.score: -1.217776
      attributions.baseline_score: -1.366309
      attributions.evaluations: 192.2
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.001397814
      attributions.text.length: 26.4
      attributions.tokens.length: 6.0
      attributions.tokens.attribution.l1: 9.533431
      attributions.words.length: 6.0
      attributions.words.attribution.l1: 9.533431
      attributions.words.shown.l1: 16.49541
      attributions.words.group.l1: 16.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 7.526809
      faithfulness.sufficiency: 2.169662
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=padding; steps=300:
      attributions.rows: 5
      faithfulness.rows: 60
      attributions.length: 6.0
      attributions.score: -1.217776
      attributions.baseline_score: -1.366309
      attributions.evaluations: 192.2
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.0004740184
      attributions.text.length: 26.4
      attributions.tokens.length: 6.0
      attributions.tokens.attribution.l1: 9.526541
      attributions.words.length: 6.0
      attributions.words.attribution.l1: 9.526541
      attributions.words.shown.l1: 16.50462
      attributions.words.group.l1: 16.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 7.526809
      faithfulness.sufficiency: 2.169662
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=padding; steps=700:
      attributions.rows: 5
      faithfulness.rows: 60
      attributions.length: 6.0
      attributions.score: -1.217776
      attributions.baseline_score: -1.366309
      attributions.evaluations: 192.2
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.0001482735
      attributions.text.length: 26.4
      attributions.tokens.length: 6.0
      attributions.tokens.attribution.l1: 9.524901
      attributions.words.length: 6.0
      attributions.words.attribution.l1: 9.524901
      attributions.words.shown.l1: 16.50794
      attributions.words.group.l1: 16.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 7.437744
      faithfulness.sufficiency: 2.169382
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=padding; steps=1000:
      attributions.rows: 5
      faithfulness.rows: 60
      attributions.length: 6.0
      attributions.score: -1.217776
      attributions.baseline_score: -1.366309
      attributions.evaluations: 192.2
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.000107763
      attributions.text.length: 26.4
      attributions.tokens.length: 6.0
      attributions.tokens.attribution.l1: 9.523361
      attributions.words.length: 6.0
      attributions.words.attribution.l1: 9.523361
      attributions.words.shown.l1: 16.50838
      attributions.words.group.l1: 16.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 7.437744
      faithfulness.sufficiency: 2.169382
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=mean; steps=50:
      attributions.rows: 5
      faithfulness.rows: 60
      attributions.length: 6.0
      attributions.score: -1.217776
      attributions.baseline_score: -3.878323
      attributions.evaluations: 174.2
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.0493782
      attributions.text.length: 26.4
      attributions.tokens.length: 6.0
      attributions.tokens.attribution.l1: 9.439674
      attributions.words.length: 6.0
      attributions.words.attribution.l1: 9.439674
      attributions.words.shown.l1: 19.71751
      attributions.words.group.l1: 16.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 7.51686
      faithfulness.sufficiency: 2.350536
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=mean; steps=100:
      attributions.rows: 5
      faithfulness.rows: 60
      attributions.length: 6.0
      attributions.score: -1.217776
      attributions.baseline_score: -3.878323
      attributions.evaluations: 174.2
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.004684203
      attributions.text.length: 26.4
      attributions.tokens.length: 6.0
      attributions.tokens.attribution.l1: 9.078164
      attributions.words.length: 6.0
      attributions.words.attribution.l1: 9.078164
      attributions.words.shown.l1: 19.64989
      attributions.words.group.l1: 16.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 7.51686
      faithfulness.sufficiency: 2.350536
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=mean; steps=300:
      attributions.rows: 5
      faithfulness.rows: 60
      attributions.length: 6.0
      attributions.score: -1.217776
      attributions.baseline_score: -3.878323
      attributions.evaluations: 174.2
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.001387109
      attributions.text.length: 26.4
      attributions.tokens.length: 6.0
      attributions.tokens.attribution.l1: 9.086207
      attributions.words.length: 6.0
      attributions.words.attribution.l1: 9.086207
      attributions.words.shown.l1: 19.63085
      attributions.words.group.l1: 16.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 7.51686
      faithfulness.sufficiency: 2.350536
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=mean; steps=700:
      attributions.rows: 5
      faithfulness.rows: 60
      attributions.length: 6.0
      attributions.score: -1.217776
      attributions.baseline_score: -3.878323
      attributions.evaluations: 174.2
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.0005179901
      attributions.text.length: 26.4
      attributions.tokens.length: 6.0
      attributions.tokens.attribution.l1: 9.091921
      attributions.words.length: 6.0
      attributions.words.attribution.l1: 9.091921
      attributions.words.shown.l1: 19.62748
      attributions.words.group.l1: 16.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 7.51686
      faithfulness.sufficiency: 2.350536
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=mean; steps=1000:
      attributions.rows: 5
      faithfulness.rows: 60
      attributions.length: 6.0
      attributions.score: -1.217776
      attributions.baseline_score: -3.878323
      attributions.evaluations: 174.2
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.0002995483
      attributions.text.length: 26.4
      attributions.tokens.length: 6.0
      attributions.tokens.attribution.l1: 9.092126
      attributions.words.length: 6.0
      attributions.words.attribution.l1: 9.092126
      attributions.words.shown.l1: 19.62626
      attributions.words.group.l1: 16.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 7.51686
      faithfulness.sufficiency: 2.350536
      faithfulness.ranking.length: 8.5
