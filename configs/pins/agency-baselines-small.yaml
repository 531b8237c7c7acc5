# Check with `glare verify FILE`; run with `glare run FILE`. Paths are relative to this file.
format: 1
launch: agency-baselines-small-10145362
spec:
  name: agency-baselines-small
  description: Figures 1 to 5 with the stand-in for BERTAgent, on 8 short IMDB sentences.
  models:
    roberta-base:
      id: FacebookAI/roberta-base
      description: Pretrained RoBERTa with no head. The `fit` task starts from it.
      revision: e2da8e2f811d1448a5b465c236feacd80ffbac7b
  data:
    agency-gold:
      description: BERTAgent's gold standard, 300 sentences with an agency `target` from -1 to 1, rated by people.
      source: github.com/cogsys-io/BERTAgent-SOM at 8d0d914f, saved as CSV with the columns text and target.
      path: agency/gold.csv
      sha256: 88cea27f230859e74bcf335497d4d600c29d7fac621aceab066eaa02df144a00
    agency-train:
      description: BERTAgent's FT0 training set, 12,812 sentences with an agency `target` from -1 to 1, rated by people.
      source: github.com/cogsys-io/BERTAgent-SOM at 8d0d914f, saved as CSV with the columns text and target.
      path: agency/train.csv
      sha256: 8398f80d34e5d2c308fc66ae48afa994173b69c7f73bc7d21f3f31c08e6366bc
    covid-posts:
      description: '2,140 posts on COVID-19, some of them misinformation. A stand-in for the agency paper''s #covid19 set.'
      source: CONSTRAINT-2021, in github.com/diptamath/covid_fake_news at 030deba3.
      path: texts/covid_posts.csv
      sha256: c610931d0641fe1d9b9495c453f99ae7aa45bf294c7db6333ec84ecebb0b6c3c
      layout:
        rename:
          tweet: text
        sample:
          clean: true
          min_tokens: 25
          max_tokens: 64
          per_length: 40
          limit: 1600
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
    isear-sentences:
      description: Sentences of the ISEAR stories, a stand-in for the agency paper's slurs set and sampled as that is.
      source: github.com/sinmaniphel/py_isear_dataset at 948f4cf8.
      path: texts/isear_stories.csv
      sha256: 370110fff70a1e1d9e23b10cf6db1f64876120fa02276afe5916fbfeb038cdca
      layout:
        delimiter: '|'
        quoted: false
        rename:
          SIT: text
          Field1: emotion
          INTS: intensity
        spill: text
        sample:
          remove:
          - á
          clean: true
          sentences: true
          min_tokens: 5
          max_tokens: 40
          per_length: 40
          limit: 1335
    snippets:
      description: Short tweets, one a line, sampled by length as the agency paper samples its snippets.
      source: The SemEval 2018 emotion tweets (Mohammad et al. 2018), in github.com/cardiffnlp/tweeteval at 4fbd22cd.
      path: texts/tweets.txt
      sha256: 2c62f67aeb3eac1aea0e5a9c3d0f4bc337992581f3f858061786a1fb4d79d95e
      layout:
        sample:
          clean: true
          min_tokens: 2
          max_tokens: 14
          per_length: 24
          limit: 300
  stages:
    stand-in:
      task: fit
      params:
        model: roberta-base
        texts: agency-train
        test: agency-gold
        label: target
        goal: regress
        epochs: 1
        learning_rate: 4.0e-05
        batch: 32
    lengths:
      task: count-lengths
      params:
        model: roberta-base
      grid:
        texts:
        - covid-posts
        - imdb-sentences
        - isear-sentences
        - snippets
    paths:
      task: sample-paths
      params:
        model:
          from: stand-in
        texts: imdb-sentences
        min_tokens: 4
        max_tokens: 11
        per_length: 1
    grid:
      task: attribute
      params:
        model:
          from: stand-in
        texts: imdb-sentences
        min_tokens: 4
        max_tokens: 11
        per_length: 1
        paths:
          from: paths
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
  stand-in:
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
    - null
    seed:
    - 0
    model:
    - roberta-base
    texts:
    - agency-train
    label:
    - target
    goal:
    - regress
    test:
    - agency-gold
    holdout:
    - 0.1
    epochs:
    - 1
    learning_rate:
    - 4.0e-05
    batch:
    - 32
    autocast:
    - false
  lengths:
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
    - null
    seed:
    - 0
    model:
    - roberta-base
    texts:
    - covid-posts
    - imdb-sentences
    - isear-sentences
    - snippets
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
    - 11
    per_length:
    - 1
    limit:
    - null
    seed:
    - 0
    model:
    - from stand-in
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
    label:
    - target
    goal:
    - regress
    test:
    - agency-gold
    holdout:
    - 0.1
    epochs:
    - 1
    learning_rate:
    - 4.0e-05
    batch:
    - 32
    autocast:
    - false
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
    - 11
    per_length:
    - 1
    limit:
    - null
    model:
    - from stand-in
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
    label:
    - target
    goal:
    - regress
    test:
    - agency-gold
    holdout:
    - 0.1
    epochs:
    - 1
    learning_rate:
    - 4.0e-05
    batch:
    - 32
    autocast:
    - false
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
    commit: e22633ac96ae-dirty
    fit: version 1
    count-lengths: version 1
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
    fitting/_fitting: 3d265fee70dc
    fitting/01-regressors: 9e7c5f65c803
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
    fitting/01-regressors:
      fit=stand-in:
        trained_on: 12812
        r: 0.7829412
        r.n: 300
        absolute_error: 0.2998387
        absolute_error.n: 300
    words/00-summary:
      data=imdb-sentences; method=ig; baseline=mask; steps=50:
        evaluations: 115.625
        hit_budget: 0
        approximation_error: 0.108048
        approximation_error.n: 8
        comprehensiveness: 0.3054172
        comprehensiveness.n: 8
        sufficiency: 0.05178245
        sufficiency.n: 8
      data=imdb-sentences; method=ig; baseline=mask; steps=100:
        evaluations: 115.625
        hit_budget: 0
        approximation_error: 0.1794613
        approximation_error.n: 8
        comprehensiveness: 0.2826999
        comprehensiveness.n: 8
        sufficiency: 0.0686411
        sufficiency.n: 8
      data=imdb-sentences; method=ig; baseline=mask; steps=300:
        evaluations: 115.625
        hit_budget: 0
        approximation_error: 0.3432537
        approximation_error.n: 8
        comprehensiveness: 0.2908829
        comprehensiveness.n: 8
        sufficiency: 0.06119579
        sufficiency.n: 8
      data=imdb-sentences; method=ig; baseline=mask; steps=700:
        evaluations: 115.625
        hit_budget: 0
        approximation_error: 0.08850163
        approximation_error.n: 8
        comprehensiveness: 0.300217
        comprehensiveness.n: 8
        sufficiency: 0.06024115
        sufficiency.n: 8
      data=imdb-sentences; method=ig; baseline=mask; steps=1000:
        evaluations: 115.625
        hit_budget: 0
        approximation_error: 0.03569485
        approximation_error.n: 8
        comprehensiveness: 0.3015948
        comprehensiveness.n: 8
        sufficiency: 0.05821047
        sufficiency.n: 8
      data=imdb-sentences; method=ig; baseline=mean; steps=50:
        evaluations: 137.75
        hit_budget: 0
        approximation_error: 0.0695926
        approximation_error.n: 8
        comprehensiveness: 0.2791902
        comprehensiveness.n: 8
        sufficiency: 0.09334831
        sufficiency.n: 8
      data=imdb-sentences; method=ig; baseline=mean; steps=100:
        evaluations: 137.75
        hit_budget: 0
        approximation_error: 0.09900423
        approximation_error.n: 8
        comprehensiveness: 0.2791306
        comprehensiveness.n: 8
        sufficiency: 0.08885628
        sufficiency.n: 8
      data=imdb-sentences; method=ig; baseline=mean; steps=300:
        evaluations: 137.75
        hit_budget: 0
        approximation_error: 0.04301856
        approximation_error.n: 8
        comprehensiveness: 0.2863358
        comprehensiveness.n: 8
        sufficiency: 0.08259616
        sufficiency.n: 8
      data=imdb-sentences; method=ig; baseline=mean; steps=700:
        evaluations: 137.75
        hit_budget: 0
        approximation_error: 0.03102707
        approximation_error.n: 8
        comprehensiveness: 0.2868206
        comprehensiveness.n: 8
        sufficiency: 0.08255804
        sufficiency.n: 8
      data=imdb-sentences; method=ig; baseline=mean; steps=1000:
        evaluations: 137.75
        hit_budget: 0
        approximation_error: 0.04065668
        approximation_error.n: 8
        comprehensiveness: 0.2906606
        comprehensiveness.n: 8
        sufficiency: 0.08227137
        sufficiency.n: 8
      data=imdb-sentences; method=ig; baseline=padding; steps=50:
        evaluations: 134.375
        hit_budget: 0
        approximation_error: 0.08242755
        approximation_error.n: 8
        comprehensiveness: 0.3103424
        comprehensiveness.n: 8
        sufficiency: 0.06315612
        sufficiency.n: 8
      data=imdb-sentences; method=ig; baseline=padding; steps=100:
        evaluations: 134.375
        hit_budget: 0
        approximation_error: 0.1879244
        approximation_error.n: 8
        comprehensiveness: 0.3021595
        comprehensiveness.n: 8
        sufficiency: 0.07784948
        sufficiency.n: 8
      data=imdb-sentences; method=ig; baseline=padding; steps=300:
        evaluations: 134.375
        hit_budget: 0
        approximation_error: 0.0513457
        approximation_error.n: 8
        comprehensiveness: 0.3168468
        comprehensiveness.n: 8
        sufficiency: 0.06755457
        sufficiency.n: 8
      data=imdb-sentences; method=ig; baseline=padding; steps=700:
        evaluations: 134.375
        hit_budget: 0
        approximation_error: 0.02323977
        approximation_error.n: 8
        comprehensiveness: 0.3160593
        comprehensiveness.n: 8
        sufficiency: 0.06166637
        sufficiency.n: 8
      data=imdb-sentences; method=ig; baseline=padding; steps=1000:
        evaluations: 134.375
        hit_budget: 0
        approximation_error: 0.03234422
        approximation_error.n: 8
        comprehensiveness: 0.315898
        comprehensiveness.n: 8
        sufficiency: 0.05541912
        sufficiency.n: 8
      data=imdb-sentences; method=ig; baseline=zero; steps=50:
        evaluations: 134.125
        hit_budget: 0
        approximation_error: 0.04551351
        approximation_error.n: 8
        comprehensiveness: 0.2858196
        comprehensiveness.n: 8
        sufficiency: 0.08139562
        sufficiency.n: 8
      data=imdb-sentences; method=ig; baseline=zero; steps=100:
        evaluations: 134.125
        hit_budget: 0
        approximation_error: 0.0934759
        approximation_error.n: 8
        comprehensiveness: 0.2951956
        comprehensiveness.n: 8
        sufficiency: 0.07004513
        sufficiency.n: 8
      data=imdb-sentences; method=ig; baseline=zero; steps=300:
        evaluations: 134.125
        hit_budget: 0
        approximation_error: 0.1392835
        approximation_error.n: 8
        comprehensiveness: 0.3025981
        comprehensiveness.n: 8
        sufficiency: 0.07773441
        sufficiency.n: 8
      data=imdb-sentences; method=ig; baseline=zero; steps=700:
        evaluations: 134.125
        hit_budget: 0
        approximation_error: 0.07141076
        approximation_error.n: 8
        comprehensiveness: 0.3186812
        comprehensiveness.n: 8
        sufficiency: 0.05450712
        sufficiency.n: 8
      data=imdb-sentences; method=ig; baseline=zero; steps=1000:
        evaluations: 134.125
        hit_budget: 0
        approximation_error: 0.06670536
        approximation_error.n: 8
        comprehensiveness: 0.3235453
        comprehensiveness.n: 8
        sufficiency: 0.05976807
        sufficiency.n: 8
    words/02-baselines:
      data=imdb-sentences; baseline=mask; fraction=0.1:
        comprehensiveness: 0.2507805
        comprehensiveness.n: 8
        sufficiency: 0.137513
        sufficiency.n: 8
      data=imdb-sentences; baseline=mask; fraction=0.2:
        comprehensiveness: 0.2933181
        comprehensiveness.n: 8
        sufficiency: 0.06537443
        sufficiency.n: 8
      data=imdb-sentences; baseline=mask; fraction=0.3:
        comprehensiveness: 0.2651935
        comprehensiveness.n: 8
        sufficiency: 0.07806947
        sufficiency.n: 8
      data=imdb-sentences; baseline=mask; fraction=0.5:
        comprehensiveness: 0.3007619
        comprehensiveness.n: 8
        sufficiency: 0.03762278
        sufficiency.n: 8
      data=imdb-sentences; baseline=mask; fraction=0.7:
        comprehensiveness: 0.3110424
        comprehensiveness.n: 8
        sufficiency: 0.04676956
        sufficiency.n: 8
      data=imdb-sentences; baseline=mask; fraction=0.9:
        comprehensiveness: 0.3242007
        comprehensiveness.n: 8
        sufficiency: 0.001825538
        sufficiency.n: 8
      data=imdb-sentences; baseline=mean; fraction=0.1:
        comprehensiveness: 0.2197213
        comprehensiveness.n: 8
        sufficiency: 0.1273823
        sufficiency.n: 8
      data=imdb-sentences; baseline=mean; fraction=0.2:
        comprehensiveness: 0.2655447
        comprehensiveness.n: 8
        sufficiency: 0.1092521
        sufficiency.n: 8
      data=imdb-sentences; baseline=mean; fraction=0.3:
        comprehensiveness: 0.3008977
        comprehensiveness.n: 8
        sufficiency: 0.1039455
        sufficiency.n: 8
      data=imdb-sentences; baseline=mean; fraction=0.5:
        comprehensiveness: 0.3155137
        comprehensiveness.n: 8
        sufficiency: 0.07866522
        sufficiency.n: 8
      data=imdb-sentences; baseline=mean; fraction=0.7:
        comprehensiveness: 0.2929768
        comprehensiveness.n: 8
        sufficiency: 0.06462911
        sufficiency.n: 8
      data=imdb-sentences; baseline=mean; fraction=0.9:
        comprehensiveness: 0.3233604
        comprehensiveness.n: 8
        sufficiency: 0.01170263
        sufficiency.n: 8
      data=imdb-sentences; baseline=padding; fraction=0.1:
        comprehensiveness: 0.2540036
        comprehensiveness.n: 8
        sufficiency: 0.13744
        sufficiency.n: 8
      data=imdb-sentences; baseline=padding; fraction=0.2:
        comprehensiveness: 0.3332475
        comprehensiveness.n: 8
        sufficiency: 0.06806654
        sufficiency.n: 8
      data=imdb-sentences; baseline=padding; fraction=0.3:
        comprehensiveness: 0.3350371
        comprehensiveness.n: 8
        sufficiency: 0.0921249
        sufficiency.n: 8
      data=imdb-sentences; baseline=padding; fraction=0.5:
        comprehensiveness: 0.3281871
        comprehensiveness.n: 8
        sufficiency: 0.06225773
        sufficiency.n: 8
      data=imdb-sentences; baseline=padding; fraction=0.7:
        comprehensiveness: 0.3270683
        comprehensiveness.n: 8
        sufficiency: 0.04497374
        sufficiency.n: 8
      data=imdb-sentences; baseline=padding; fraction=0.9:
        comprehensiveness: 0.3235372
        comprehensiveness.n: 8
        sufficiency: 0.0004645716
        sufficiency.n: 8
      data=imdb-sentences; baseline=random words; fraction=0.1:
        comprehensiveness: 0.1244396
        comprehensiveness.n: 8
        sufficiency: 0.2471006
        sufficiency.n: 8
      data=imdb-sentences; baseline=random words; fraction=0.2:
        comprehensiveness: 0.1649976
        comprehensiveness.n: 8
        sufficiency: 0.2297753
        sufficiency.n: 8
      data=imdb-sentences; baseline=random words; fraction=0.3:
        comprehensiveness: 0.1534897
        comprehensiveness.n: 8
        sufficiency: 0.2251045
        sufficiency.n: 8
      data=imdb-sentences; baseline=random words; fraction=0.5:
        comprehensiveness: 0.1598504
        comprehensiveness.n: 8
        sufficiency: 0.1629934
        sufficiency.n: 8
      data=imdb-sentences; baseline=random words; fraction=0.7:
        comprehensiveness: 0.2765016
        comprehensiveness.n: 8
        sufficiency: 0.04796154
        sufficiency.n: 8
      data=imdb-sentences; baseline=random words; fraction=0.9:
        comprehensiveness: 0.3233604
        comprehensiveness.n: 8
        sufficiency: 0.005815236
        sufficiency.n: 8
      data=imdb-sentences; baseline=zero; fraction=0.1:
        comprehensiveness: 0.2446354
        comprehensiveness.n: 8
        sufficiency: 0.168207
        sufficiency.n: 8
      data=imdb-sentences; baseline=zero; fraction=0.2:
        comprehensiveness: 0.2751738
        comprehensiveness.n: 8
        sufficiency: 0.0912914
        sufficiency.n: 8
      data=imdb-sentences; baseline=zero; fraction=0.3:
        comprehensiveness: 0.3108482
        comprehensiveness.n: 8
        sufficiency: 0.08949401
        sufficiency.n: 8
      data=imdb-sentences; baseline=zero; fraction=0.5:
        comprehensiveness: 0.334926
        comprehensiveness.n: 8
        sufficiency: 0.05859265
        sufficiency.n: 8
      data=imdb-sentences; baseline=zero; fraction=0.7:
        comprehensiveness: 0.3236123
        comprehensiveness.n: 8
        sufficiency: 0.05407004
        sufficiency.n: 8
      data=imdb-sentences; baseline=zero; fraction=0.9:
        comprehensiveness: 0.3263932
        comprehensiveness.n: 8
        sufficiency: 0.004751401
        sufficiency.n: 8
    words/03-baseline-output:
      setting=all texts; baseline=mask; tokens=4:
        baseline_output: 0.02039579
        baseline_output.n: 1
        per_token: 0.005098947
        per_token.n: 1
      setting=all texts; baseline=mask; tokens=5:
        baseline_output: 0.009839593
        baseline_output.n: 1
        per_token: 0.001967919
        per_token.n: 1
      setting=all texts; baseline=mask; tokens=6:
        baseline_output: 0.0006713662
        baseline_output.n: 1
        per_token: 0.0001118944
        per_token.n: 1
      setting=all texts; baseline=mask; tokens=7:
        baseline_output: 0.01318757
        baseline_output.n: 1
        per_token: 0.001883939
        per_token.n: 1
      setting=all texts; baseline=mask; tokens=8:
        baseline_output: 0.02177618
        baseline_output.n: 1
        per_token: 0.002722022
        per_token.n: 1
      setting=all texts; baseline=mask; tokens=9:
        baseline_output: 0.02602273
        baseline_output.n: 1
        per_token: 0.002891415
        per_token.n: 1
      setting=all texts; baseline=mask; tokens=10:
        baseline_output: 0.02757937
        baseline_output.n: 1
        per_token: 0.002757937
        per_token.n: 1
      setting=all texts; baseline=mask; tokens=11:
        baseline_output: 0.02917056
        baseline_output.n: 1
        per_token: 0.002651869
        per_token.n: 1
      setting=all texts; baseline=mean; tokens=4:
        baseline_output: 0.09523502
        baseline_output.n: 1
        per_token: 0.02380875
        per_token.n: 1
      setting=all texts; baseline=mean; tokens=5:
        baseline_output: 0.08427751
        baseline_output.n: 1
        per_token: 0.0168555
        per_token.n: 1
      setting=all texts; baseline=mean; tokens=6:
        baseline_output: 0.05538617
        baseline_output.n: 1
        per_token: 0.009231029
        per_token.n: 1
      setting=all texts; baseline=mean; tokens=7:
        baseline_output: 0.04503469
        baseline_output.n: 1
        per_token: 0.006433527
        per_token.n: 1
      setting=all texts; baseline=mean; tokens=8:
        baseline_output: 0.03982822
        baseline_output.n: 1
        per_token: 0.004978528
        per_token.n: 1
      setting=all texts; baseline=mean; tokens=9:
        baseline_output: 0.02215648
        baseline_output.n: 1
        per_token: 0.002461831
        per_token.n: 1
      setting=all texts; baseline=mean; tokens=10:
        baseline_output: 0.0109714
        baseline_output.n: 1
        per_token: 0.00109714
        per_token.n: 1
      setting=all texts; baseline=mean; tokens=11:
        baseline_output: 0.01236031
        baseline_output.n: 1
        per_token: 0.001123664
        per_token.n: 1
      setting=all texts; baseline=padding; tokens=4:
        baseline_output: 0.05162387
        baseline_output.n: 1
        per_token: 0.01290597
        per_token.n: 1
      setting=all texts; baseline=padding; tokens=5:
        baseline_output: 0.04729251
        baseline_output.n: 1
        per_token: 0.009458502
        per_token.n: 1
      setting=all texts; baseline=padding; tokens=6:
        baseline_output: 0.02572848
        baseline_output.n: 1
        per_token: 0.004288079
        per_token.n: 1
      setting=all texts; baseline=padding; tokens=7:
        baseline_output: 0.02141462
        baseline_output.n: 1
        per_token: 0.003059231
        per_token.n: 1
      setting=all texts; baseline=padding; tokens=8:
        baseline_output: 0.01296428
        baseline_output.n: 1
        per_token: 0.001620535
        per_token.n: 1
      setting=all texts; baseline=padding; tokens=9:
        baseline_output: 0.004920603
        baseline_output.n: 1
        per_token: 0.0005467336
        per_token.n: 1
      setting=all texts; baseline=padding; tokens=10:
        baseline_output: 0.0253025
        baseline_output.n: 1
        per_token: 0.00253025
        per_token.n: 1
      setting=all texts; baseline=padding; tokens=11:
        baseline_output: 0.03134601
        baseline_output.n: 1
        per_token: 0.002849637
        per_token.n: 1
      setting=all texts; baseline=zero; tokens=4:
        baseline_output: 0.0128525
        baseline_output.n: 1
        per_token: 0.003213126
        per_token.n: 1
      setting=all texts; baseline=zero; tokens=5:
        baseline_output: 0.01747775
        baseline_output.n: 1
        per_token: 0.003495551
        per_token.n: 1
      setting=all texts; baseline=zero; tokens=6:
        baseline_output: 0.04162297
        baseline_output.n: 1
        per_token: 0.006937162
        per_token.n: 1
      setting=all texts; baseline=zero; tokens=7:
        baseline_output: 0.04951256
        baseline_output.n: 1
        per_token: 0.007073223
        per_token.n: 1
      setting=all texts; baseline=zero; tokens=8:
        baseline_output: 0.05096451
        baseline_output.n: 1
        per_token: 0.006370564
        per_token.n: 1
      setting=all texts; baseline=zero; tokens=9:
        baseline_output: 0.05757063
        baseline_output.n: 1
        per_token: 0.006396737
        per_token.n: 1
      setting=all texts; baseline=zero; tokens=10:
        baseline_output: 0.06510089
        baseline_output.n: 1
        per_token: 0.006510089
        per_token.n: 1
      setting=all texts; baseline=zero; tokens=11:
        baseline_output: 0.07251038
        baseline_output.n: 1
        per_token: 0.006591852
        per_token.n: 1
    words/04-steps:
      data=imdb-sentences; steps=50; fraction=0.1:
        comprehensiveness: 0.2507805
        comprehensiveness.n: 8
        sufficiency: 0.137513
        sufficiency.n: 8
      data=imdb-sentences; steps=50; fraction=0.2:
        comprehensiveness: 0.2500679
        comprehensiveness.n: 8
        sufficiency: 0.1369643
        sufficiency.n: 8
      data=imdb-sentences; steps=50; fraction=0.3:
        comprehensiveness: 0.2716627
        comprehensiveness.n: 8
        sufficiency: 0.09782257
        sufficiency.n: 8
      data=imdb-sentences; steps=50; fraction=0.5:
        comprehensiveness: 0.3146565
        comprehensiveness.n: 8
        sufficiency: 0.05776375
        sufficiency.n: 8
      data=imdb-sentences; steps=50; fraction=0.7:
        comprehensiveness: 0.304213
        comprehensiveness.n: 8
        sufficiency: 0.05195819
        sufficiency.n: 8
      data=imdb-sentences; steps=50; fraction=0.9:
        comprehensiveness: 0.3235372
        comprehensiveness.n: 8
        sufficiency: 0.006351972
        sufficiency.n: 8
      data=imdb-sentences; steps=100; fraction=0.1:
        comprehensiveness: 0.2507805
        comprehensiveness.n: 8
        sufficiency: 0.137513
        sufficiency.n: 8
      data=imdb-sentences; steps=100; fraction=0.2:
        comprehensiveness: 0.2862077
        comprehensiveness.n: 8
        sufficiency: 0.08048559
        sufficiency.n: 8
      data=imdb-sentences; steps=100; fraction=0.3:
        comprehensiveness: 0.2854819
        comprehensiveness.n: 8
        sufficiency: 0.08445941
        sufficiency.n: 8
      data=imdb-sentences; steps=100; fraction=0.5:
        comprehensiveness: 0.3017037
        comprehensiveness.n: 8
        sufficiency: 0.05716964
        sufficiency.n: 8
      data=imdb-sentences; steps=100; fraction=0.7:
        comprehensiveness: 0.3247482
        comprehensiveness.n: 8
        sufficiency: 0.05426511
        sufficiency.n: 8
      data=imdb-sentences; steps=100; fraction=0.9:
        comprehensiveness: 0.3222514
        comprehensiveness.n: 8
        sufficiency: 0.006378079
        sufficiency.n: 8
      data=imdb-sentences; steps=300; fraction=0.1:
        comprehensiveness: 0.2446354
        comprehensiveness.n: 8
        sufficiency: 0.168207
        sufficiency.n: 8
      data=imdb-sentences; steps=300; fraction=0.2:
        comprehensiveness: 0.2751738
        comprehensiveness.n: 8
        sufficiency: 0.0912914
        sufficiency.n: 8
      data=imdb-sentences; steps=300; fraction=0.3:
        comprehensiveness: 0.3108482
        comprehensiveness.n: 8
        sufficiency: 0.08949401
        sufficiency.n: 8
      data=imdb-sentences; steps=300; fraction=0.5:
        comprehensiveness: 0.334926
        comprehensiveness.n: 8
        sufficiency: 0.05859265
        sufficiency.n: 8
      data=imdb-sentences; steps=300; fraction=0.7:
        comprehensiveness: 0.3236123
        comprehensiveness.n: 8
        sufficiency: 0.05407004
        sufficiency.n: 8
      data=imdb-sentences; steps=300; fraction=0.9:
        comprehensiveness: 0.3263932
        comprehensiveness.n: 8
        sufficiency: 0.004751401
        sufficiency.n: 8
      data=imdb-sentences; steps=700; fraction=0.1:
        comprehensiveness: 0.2716393
        comprehensiveness.n: 8
        sufficiency: 0.08866618
        sufficiency.n: 8
      data=imdb-sentences; steps=700; fraction=0.2:
        comprehensiveness: 0.2882613
        comprehensiveness.n: 8
        sufficiency: 0.07385667
        sufficiency.n: 8
      data=imdb-sentences; steps=700; fraction=0.3:
        comprehensiveness: 0.3391431
        comprehensiveness.n: 8
        sufficiency: 0.06663777
        sufficiency.n: 8
      data=imdb-sentences; steps=700; fraction=0.5:
        comprehensiveness: 0.3516749
        comprehensiveness.n: 8
        sufficiency: 0.05095682
        sufficiency.n: 8
      data=imdb-sentences; steps=700; fraction=0.7:
        comprehensiveness: 0.3395692
        comprehensiveness.n: 8
        sufficiency: 0.03826807
        sufficiency.n: 8
      data=imdb-sentences; steps=700; fraction=0.9:
        comprehensiveness: 0.3217994
        comprehensiveness.n: 8
        sufficiency: 0.00865721
        sufficiency.n: 8
      data=imdb-sentences; steps=1000; fraction=0.1:
        comprehensiveness: 0.2654942
        comprehensiveness.n: 8
        sufficiency: 0.1193602
        sufficiency.n: 8
      data=imdb-sentences; steps=1000; fraction=0.2:
        comprehensiveness: 0.3296546
        comprehensiveness.n: 8
        sufficiency: 0.06259212
        sufficiency.n: 8
      data=imdb-sentences; steps=1000; fraction=0.3:
        comprehensiveness: 0.3350664
        comprehensiveness.n: 8
        sufficiency: 0.07971609
        sufficiency.n: 8
      data=imdb-sentences; steps=1000; fraction=0.5:
        comprehensiveness: 0.3496883
        comprehensiveness.n: 8
        sufficiency: 0.05001477
        sufficiency.n: 8
      data=imdb-sentences; steps=1000; fraction=0.7:
        comprehensiveness: 0.3395692
        comprehensiveness.n: 8
        sufficiency: 0.03826807
        sufficiency.n: 8
      data=imdb-sentences; steps=1000; fraction=0.9:
        comprehensiveness: 0.3217994
        comprehensiveness.n: 8
        sufficiency: 0.00865721
        sufficiency.n: 8
    words/05-approximation-error:
      data=imdb-sentences; baseline=mask; steps=50:
        approximation_error: 0.108048
        approximation_error.n: 8
      data=imdb-sentences; baseline=mean; steps=50:
        approximation_error: 0.0695926
        approximation_error.n: 8
      data=imdb-sentences; baseline=padding; steps=50:
        approximation_error: 0.08242755
        approximation_error.n: 8
      data=imdb-sentences; baseline=zero; steps=50:
        approximation_error: 0.04551351
        approximation_error.n: 8
      data=imdb-sentences; baseline=mask; steps=100:
        approximation_error: 0.1794613
        approximation_error.n: 8
      data=imdb-sentences; baseline=mean; steps=100:
        approximation_error: 0.09900423
        approximation_error.n: 8
      data=imdb-sentences; baseline=padding; steps=100:
        approximation_error: 0.1879244
        approximation_error.n: 8
      data=imdb-sentences; baseline=zero; steps=100:
        approximation_error: 0.0934759
        approximation_error.n: 8
      data=imdb-sentences; baseline=mask; steps=300:
        approximation_error: 0.3432537
        approximation_error.n: 8
      data=imdb-sentences; baseline=mean; steps=300:
        approximation_error: 0.04301856
        approximation_error.n: 8
      data=imdb-sentences; baseline=padding; steps=300:
        approximation_error: 0.0513457
        approximation_error.n: 8
      data=imdb-sentences; baseline=zero; steps=300:
        approximation_error: 0.1392835
        approximation_error.n: 8
      data=imdb-sentences; baseline=mask; steps=700:
        approximation_error: 0.08850163
        approximation_error.n: 8
      data=imdb-sentences; baseline=mean; steps=700:
        approximation_error: 0.03102707
        approximation_error.n: 8
      data=imdb-sentences; baseline=padding; steps=700:
        approximation_error: 0.02323977
        approximation_error.n: 8
      data=imdb-sentences; baseline=zero; steps=700:
        approximation_error: 0.07141076
        approximation_error.n: 8
      data=imdb-sentences; baseline=mask; steps=1000:
        approximation_error: 0.03569485
        approximation_error.n: 8
      data=imdb-sentences; baseline=mean; steps=1000:
        approximation_error: 0.04065668
        approximation_error.n: 8
      data=imdb-sentences; baseline=padding; steps=1000:
        approximation_error: 0.03234422
        approximation_error.n: 8
      data=imdb-sentences; baseline=zero; steps=1000:
        approximation_error: 0.06670536
        approximation_error.n: 8
    words/08-differences:
      setting=all texts; choice=baseline mask:
        comprehensiveness: -0.01171527
        comprehensiveness.n: 8
        sufficiency: -0.01653862
        sufficiency.n: 8
      setting=all texts; choice=baseline mean:
        comprehensiveness: -0.01626238
        comprehensiveness.n: 8
        sufficiency: 0.00486175
        sufficiency.n: 8
      setting=all texts; choice=baseline padding:
        comprehensiveness: 0.01424866
        comprehensiveness.n: 8
        sufficiency: -0.01017983
        sufficiency.n: 8
      setting=all texts; choice=random words:
        comprehensiveness: -0.1021583
        comprehensiveness.n: 8
        sufficiency: 0.07539069
        sufficiency.n: 8
      setting=all texts; choice=steps 100:
        comprehensiveness: -0.007402571
        comprehensiveness.n: 8
        sufficiency: -0.007689277
        sufficiency.n: 8
      setting=all texts; choice=steps 1000:
        comprehensiveness: 0.0209472
        comprehensiveness.n: 8
        sufficiency: -0.01796633
        sufficiency.n: 8
      setting=all texts; choice=steps 50:
        comprehensiveness: -0.01677851
        comprehensiveness.n: 8
        sufficiency: 0.003661216
        sufficiency.n: 8
      setting=all texts; choice=steps 700:
        comprehensiveness: 0.01608304
        comprehensiveness.n: 8
        sufficiency: -0.02322729
        sufficiency.n: 8
  trials:
    stage=stand-in:
      fits.rows: 1
      fit_epochs.rows: 1
      fit_predictions.rows: 300
      fits.trained_on: 12812.0
      fits.epochs_run: 1.0
      fits.accuracy_ceiling: null
      fits.note.length: null
      fit_epochs.epoch: 1.0
      fit_epochs.loss: 0.07092807
      fit_epochs.accuracy: null
      fit_predictions.value: 0.04139377
      fit_predictions.prediction: 0.1310203
      fit_predictions.text.length: 108.1733
      fit_predictions.label.length: null
      fit_predictions.predicted.length: null
    stage=lengths; texts=covid-posts:
      text_lengths.rows: 100
      text_lengths.length: 61.74
      text_lengths.segments: 21.4
      text_lengths.sampled: 12.75
    stage=lengths; texts=imdb-sentences:
      text_lengths.rows: 62
      text_lengths.length: 35.06452
      text_lengths.segments: 16.12903
      text_lengths.sampled: 13.14516
    stage=lengths; texts=isear-sentences:
      text_lengths.rows: 66
      text_lengths.length: 35.10606
      text_lengths.segments: 176.7424
      text_lengths.sampled: 20.22727
    stage=lengths; texts=snippets:
      text_lengths.rows: 53
      text_lengths.length: 28.43396
      text_lengths.segments: 61.45283
      text_lengths.sampled: 5.660377
    stage=paths:
      path_sums.rows: 160
      path_sums.target: 0.0
      path_sums.steps: 430.0
      path_sums.evaluations: 130.4688
      path_sums.estimated_error: 0.0005898307
      path_sums.text.length: 35.5
      path_sums.model.length: 64.0
      path_sums.baseline.length: 4.75
      path_sums.attributions.length: 7.5
      path_sums.attributions.l1: 0.4528518
    stage=grid; baseline=zero; steps=50:
      attributions.rows: 8
      faithfulness.rows: 96
      attributions.length: 7.5
      attributions.score: -0.1068673
      attributions.baseline_score: -0.0427384
      attributions.evaluations: 134.125
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.8872654
      attributions.text.length: 35.5
      attributions.tokens.length: 7.5
      attributions.tokens.attribution.l1: 0.6702005
      attributions.words.length: 7.5
      attributions.words.attribution.l1: 0.6702005
      attributions.words.shown.l1: 0.7086623
      attributions.words.group.l1: 27.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.2431298
      faithfulness.sufficiency: 0.1172604
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=zero; steps=100:
      attributions.rows: 8
      faithfulness.rows: 96
      attributions.length: 7.5
      attributions.score: -0.1068673
      attributions.baseline_score: -0.0427384
      attributions.evaluations: 134.125
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.4885605
      attributions.text.length: 35.5
      attributions.tokens.length: 7.5
      attributions.tokens.attribution.l1: 0.5269996
      attributions.words.length: 7.5
      attributions.words.attribution.l1: 0.5269996
      attributions.words.shown.l1: 0.6533599
      attributions.words.group.l1: 27.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.2478177
      faithfulness.sufficiency: 0.1115851
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=zero; steps=300:
      attributions.rows: 8
      faithfulness.rows: 96
      attributions.length: 7.5
      attributions.score: -0.1068673
      attributions.baseline_score: -0.0427384
      attributions.evaluations: 134.125
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.3720616
      attributions.text.length: 35.5
      attributions.tokens.length: 7.5
      attributions.tokens.attribution.l1: 0.4482803
      attributions.words.length: 7.5
      attributions.words.attribution.l1: 0.4482803
      attributions.words.shown.l1: 0.6270355
      attributions.words.group.l1: 27.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.251519
      faithfulness.sufficiency: 0.1154298
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=zero; steps=700:
      attributions.rows: 8
      faithfulness.rows: 96
      attributions.length: 7.5
      attributions.score: -0.1068673
      attributions.baseline_score: -0.0427384
      attributions.evaluations: 134.125
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.09589693
      attributions.text.length: 35.5
      attributions.tokens.length: 7.5
      attributions.tokens.attribution.l1: 0.3950462
      attributions.words.length: 7.5
      attributions.words.attribution.l1: 0.3950462
      attributions.words.shown.l1: 0.6397585
      attributions.words.group.l1: 27.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.2595605
      faithfulness.sufficiency: 0.1038161
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=zero; steps=1000:
      attributions.rows: 8
      faithfulness.rows: 96
      attributions.length: 7.5
      attributions.score: -0.1068673
      attributions.baseline_score: -0.0427384
      attributions.evaluations: 134.125
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.09414077
      attributions.text.length: 35.5
      attributions.tokens.length: 7.5
      attributions.tokens.attribution.l1: 0.4025464
      attributions.words.length: 7.5
      attributions.words.attribution.l1: 0.4025464
      attributions.words.shown.l1: 0.6385263
      attributions.words.group.l1: 27.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.2619926
      faithfulness.sufficiency: 0.1064466
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=mask; steps=50:
      attributions.rows: 8
      faithfulness.rows: 96
      attributions.length: 7.5
      attributions.score: -0.1068673
      attributions.baseline_score: -0.01102155
      attributions.evaluations: 115.625
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.1862668
      attributions.text.length: 35.5
      attributions.tokens.length: 7.5
      attributions.tokens.attribution.l1: 0.4441193
      attributions.words.length: 7.5
      attributions.words.attribution.l1: 0.4441193
      attributions.words.shown.l1: 0.4804722
      attributions.words.group.l1: 27.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.2529285
      faithfulness.sufficiency: 0.1024538
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=mask; steps=100:
      attributions.rows: 8
      faithfulness.rows: 96
      attributions.length: 7.5
      attributions.score: -0.1068673
      attributions.baseline_score: -0.01102155
      attributions.evaluations: 115.625
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.6985805
      attributions.text.length: 35.5
      attributions.tokens.length: 7.5
      attributions.tokens.attribution.l1: 0.6860173
      attributions.words.length: 7.5
      attributions.words.attribution.l1: 0.6860173
      attributions.words.shown.l1: 0.4796136
      attributions.words.group.l1: 27.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.2415699
      faithfulness.sufficiency: 0.1108831
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=mask; steps=300:
      attributions.rows: 8
      faithfulness.rows: 96
      attributions.length: 7.5
      attributions.score: -0.1068673
      attributions.baseline_score: -0.01102155
      attributions.evaluations: 115.625
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.4849137
      attributions.text.length: 35.5
      attributions.tokens.length: 7.5
      attributions.tokens.attribution.l1: 0.5385617
      attributions.words.length: 7.5
      attributions.words.attribution.l1: 0.5385617
      attributions.words.shown.l1: 0.4844476
      attributions.words.group.l1: 27.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.2456614
      faithfulness.sufficiency: 0.1071604
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=mask; steps=700:
      attributions.rows: 8
      faithfulness.rows: 96
      attributions.length: 7.5
      attributions.score: -0.1068673
      attributions.baseline_score: -0.01102155
      attributions.evaluations: 115.625
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.1352508
      attributions.text.length: 35.5
      attributions.tokens.length: 7.5
      attributions.tokens.attribution.l1: 0.4443632
      attributions.words.length: 7.5
      attributions.words.attribution.l1: 0.4443632
      attributions.words.shown.l1: 0.4603013
      attributions.words.group.l1: 27.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.2503285
      faithfulness.sufficiency: 0.1066831
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=mask; steps=1000:
      attributions.rows: 8
      faithfulness.rows: 96
      attributions.length: 7.5
      attributions.score: -0.1068673
      attributions.baseline_score: -0.01102155
      attributions.evaluations: 115.625
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.09012193
      attributions.text.length: 35.5
      attributions.tokens.length: 7.5
      attributions.tokens.attribution.l1: 0.441105
      attributions.words.length: 7.5
      attributions.words.attribution.l1: 0.441105
      attributions.words.shown.l1: 0.4722859
      attributions.words.group.l1: 27.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.2510174
      faithfulness.sufficiency: 0.1056678
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=padding; steps=50:
      attributions.rows: 8
      faithfulness.rows: 96
      attributions.length: 7.5
      attributions.score: -0.1068673
      attributions.baseline_score: 0.01218183
      attributions.evaluations: 134.375
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.1559157
      attributions.text.length: 35.5
      attributions.tokens.length: 7.5
      attributions.tokens.attribution.l1: 0.3982896
      attributions.words.length: 7.5
      attributions.words.attribution.l1: 0.3982896
      attributions.words.shown.l1: 0.721934
      attributions.words.group.l1: 27.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.2553912
      faithfulness.sufficiency: 0.1081406
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=padding; steps=100:
      attributions.rows: 8
      faithfulness.rows: 96
      attributions.length: 7.5
      attributions.score: -0.1068673
      attributions.baseline_score: 0.01218183
      attributions.evaluations: 134.375
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.3642182
      attributions.text.length: 35.5
      attributions.tokens.length: 7.5
      attributions.tokens.attribution.l1: 0.4683241
      attributions.words.length: 7.5
      attributions.words.attribution.l1: 0.4683241
      attributions.words.shown.l1: 0.6654766
      attributions.words.group.l1: 27.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.2512997
      faithfulness.sufficiency: 0.1154873
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=padding; steps=300:
      attributions.rows: 8
      faithfulness.rows: 96
      attributions.length: 7.5
      attributions.score: -0.1068673
      attributions.baseline_score: 0.01218183
      attributions.evaluations: 134.375
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.1040361
      attributions.text.length: 35.5
      attributions.tokens.length: 7.5
      attributions.tokens.attribution.l1: 0.4057823
      attributions.words.length: 7.5
      attributions.words.attribution.l1: 0.4057823
      attributions.words.shown.l1: 0.7232407
      attributions.words.group.l1: 27.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.2586433
      faithfulness.sufficiency: 0.1103398
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=padding; steps=700:
      attributions.rows: 8
      faithfulness.rows: 96
      attributions.length: 7.5
      attributions.score: -0.1068673
      attributions.baseline_score: 0.01218183
      attributions.evaluations: 134.375
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.09128098
      attributions.text.length: 35.5
      attributions.tokens.length: 7.5
      attributions.tokens.attribution.l1: 0.3896193
      attributions.words.length: 7.5
      attributions.words.attribution.l1: 0.3896193
      attributions.words.shown.l1: 0.7576038
      attributions.words.group.l1: 27.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.2582496
      faithfulness.sufficiency: 0.1073957
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=padding; steps=1000:
      attributions.rows: 8
      faithfulness.rows: 96
      attributions.length: 7.5
      attributions.score: -0.1068673
      attributions.baseline_score: 0.01218183
      attributions.evaluations: 134.375
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.06426784
      attributions.text.length: 35.5
      attributions.tokens.length: 7.5
      attributions.tokens.attribution.l1: 0.3846932
      attributions.words.length: 7.5
      attributions.words.attribution.l1: 0.3846932
      attributions.words.shown.l1: 0.7572802
      attributions.words.group.l1: 27.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.258169
      faithfulness.sufficiency: 0.1042721
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=mean; steps=50:
      attributions.rows: 8
      faithfulness.rows: 96
      attributions.length: 7.5
      attributions.score: -0.1068673
      attributions.baseline_score: 0.04565623
      attributions.evaluations: 137.75
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.2248842
      attributions.text.length: 35.5
      attributions.tokens.length: 7.5
      attributions.tokens.attribution.l1: 0.4378276
      attributions.words.length: 7.5
      attributions.words.attribution.l1: 0.4378276
      attributions.words.shown.l1: 0.7523884
      attributions.words.group.l1: 27.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.2398151
      faithfulness.sufficiency: 0.1232367
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=mean; steps=100:
      attributions.rows: 8
      faithfulness.rows: 96
      attributions.length: 7.5
      attributions.score: -0.1068673
      attributions.baseline_score: 0.04565623
      attributions.evaluations: 137.75
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.1380672
      attributions.text.length: 35.5
      attributions.tokens.length: 7.5
      attributions.tokens.attribution.l1: 0.4127516
      attributions.words.length: 7.5
      attributions.words.attribution.l1: 0.4127516
      attributions.words.shown.l1: 0.7691086
      attributions.words.group.l1: 27.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.2397852
      faithfulness.sufficiency: 0.1209907
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=mean; steps=300:
      attributions.rows: 8
      faithfulness.rows: 96
      attributions.length: 7.5
      attributions.score: -0.1068673
      attributions.baseline_score: 0.04565623
      attributions.evaluations: 137.75
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.06616152
      attributions.text.length: 35.5
      attributions.tokens.length: 7.5
      attributions.tokens.attribution.l1: 0.3915394
      attributions.words.length: 7.5
      attributions.words.attribution.l1: 0.3915394
      attributions.words.shown.l1: 0.808614
      attributions.words.group.l1: 27.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.2433878
      faithfulness.sufficiency: 0.1178606
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=mean; steps=700:
      attributions.rows: 8
      faithfulness.rows: 96
      attributions.length: 7.5
      attributions.score: -0.1068673
      attributions.baseline_score: 0.04565623
      attributions.evaluations: 137.75
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.07589749
      attributions.text.length: 35.5
      attributions.tokens.length: 7.5
      attributions.tokens.attribution.l1: 0.3912558
      attributions.words.length: 7.5
      attributions.words.attribution.l1: 0.3912558
      attributions.words.shown.l1: 0.7520687
      attributions.words.group.l1: 27.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.2436303
      faithfulness.sufficiency: 0.1178416
      faithfulness.ranking.length: 8.5
    stage=grid; baseline=mean; steps=1000:
      attributions.rows: 8
      faithfulness.rows: 96
      attributions.length: 7.5
      attributions.score: -0.1068673
      attributions.baseline_score: 0.04565623
      attributions.evaluations: 137.75
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.04526867
      attributions.text.length: 35.5
      attributions.tokens.length: 7.5
      attributions.tokens.attribution.l1: 0.3797133
      attributions.words.length: 7.5
      attributions.words.attribution.l1: 0.3797133
      attributions.words.shown.l1: 0.7903246
      attributions.words.group.l1: 27.0
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.2455502
      faithfulness.sufficiency: 0.1176982
      faithfulness.ranking.length: 8.5
