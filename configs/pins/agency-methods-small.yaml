# Check with `glare verify FILE`; run with `glare run FILE`. Paths are relative to this file.
format: 1
launch: agency-methods-small-e55016a0
spec:
  name: agency-methods-small
  description: Figures 6 and 7 with the stand-in for BERTAgent, on 12 short texts from each of two data sets.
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
    methods:
      task: attribute
      params:
        model:
          from: stand-in
        min_tokens: 3
        max_tokens: 14
        per_length: 1
      grid:
        texts:
        - imdb-sentences
        - snippets
        method:
        - ig
        - sequential
        - deeplift
        - gradient-shap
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
  methods:
    baseline:
    - zero
    steps:
    - adaptive
    rule:
    - paper
    tolerance:
    - 0.01
    budget:
    - 1024
    method:
    - ig
    - sequential
    - deeplift
    - gradient-shap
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
    - 3
    max_tokens:
    - 14
    per_length:
    - 1
    limit:
    - null
    model:
    - from stand-in
    texts:
    - imdb-sentences
    - snippets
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
environment:
  code:
    commit: a2fe15ad7e84
    fit: version 1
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
    words/06-methods: 05769a0fe080
    words/07-methods-by-length: 7ef2d2aa505b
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
      data=imdb-sentences; method=deeplift; baseline=zero; steps=adaptive:
        evaluations: 2.0
        hit_budget: 0
        approximation_error: 0.9764903
        approximation_error.n: 12
        comprehensiveness: 0.1516727
        comprehensiveness.n: 12
        sufficiency: 0.1079099
        sufficiency.n: 12
      data=imdb-sentences; method=gradient-shap; baseline=zero; steps=adaptive:
        evaluations: 5.0
        hit_budget: 0
        approximation_error: 0.5459232
        approximation_error.n: 12
        comprehensiveness: 0.1887412
        comprehensiveness.n: 12
        sufficiency: 0.0631902
        sufficiency.n: 12
      data=imdb-sentences; method=ig; baseline=zero; steps=adaptive:
        evaluations: 92.58333
        hit_budget: 0
        approximation_error: 0.002723973
        approximation_error.n: 12
        comprehensiveness: 0.2088747
        comprehensiveness.n: 12
        sufficiency: 0.06264478
        sufficiency.n: 12
      data=imdb-sentences; method=sequential; baseline=zero; steps=adaptive:
        evaluations: 0.0
        hit_budget: 0
        approximation_error: 0.7026117
        approximation_error.n: 12
        comprehensiveness: 0.1961754
        comprehensiveness.n: 12
        sufficiency: 0.06138405
        sufficiency.n: 12
      data=snippets; method=deeplift; baseline=zero; steps=adaptive:
        evaluations: 2.0
        hit_budget: 0
        approximation_error: 0.905444
        approximation_error.n: 12
        comprehensiveness: 0.179762
        comprehensiveness.n: 12
        sufficiency: 0.09194814
        sufficiency.n: 12
      data=snippets; method=gradient-shap; baseline=zero; steps=adaptive:
        evaluations: 5.0
        hit_budget: 0
        approximation_error: 0.9621613
        approximation_error.n: 12
        comprehensiveness: 0.2073865
        comprehensiveness.n: 12
        sufficiency: 0.07754939
        sufficiency.n: 12
      data=snippets; method=ig; baseline=zero; steps=adaptive:
        evaluations: 40.5
        hit_budget: 0
        approximation_error: 0.00174553
        approximation_error.n: 12
        comprehensiveness: 0.2275875
        comprehensiveness.n: 12
        sufficiency: 0.07251018
        sufficiency.n: 12
      data=snippets; method=sequential; baseline=zero; steps=adaptive:
        evaluations: 0.0
        hit_budget: 0
        approximation_error: 0.8077083
        approximation_error.n: 12
        comprehensiveness: 0.2230017
        comprehensiveness.n: 12
        sufficiency: 0.08253775
        sufficiency.n: 12
    words/06-methods:
      data=imdb-sentences; method=deeplift; fraction=0.1:
        comprehensiveness: 0.09483963
        comprehensiveness.n: 12
        sufficiency: 0.1560356
        sufficiency.n: 12
      data=imdb-sentences; method=deeplift; fraction=0.2:
        comprehensiveness: 0.1385516
        comprehensiveness.n: 12
        sufficiency: 0.1227164
        sufficiency.n: 12
      data=imdb-sentences; method=deeplift; fraction=0.3:
        comprehensiveness: 0.1409014
        comprehensiveness.n: 12
        sufficiency: 0.1519622
        sufficiency.n: 12
      data=imdb-sentences; method=deeplift; fraction=0.5:
        comprehensiveness: 0.1692166
        comprehensiveness.n: 12
        sufficiency: 0.1250677
        sufficiency.n: 12
      data=imdb-sentences; method=deeplift; fraction=0.7:
        comprehensiveness: 0.1777342
        comprehensiveness.n: 12
        sufficiency: 0.08131707
        sufficiency.n: 12
      data=imdb-sentences; method=deeplift; fraction=0.9:
        comprehensiveness: 0.1887925
        comprehensiveness.n: 12
        sufficiency: 0.0103603
        sufficiency.n: 12
      data=imdb-sentences; method=gradient-shap; fraction=0.1:
        comprehensiveness: 0.1881812
        comprehensiveness.n: 12
        sufficiency: 0.08823768
        sufficiency.n: 12
      data=imdb-sentences; method=gradient-shap; fraction=0.2:
        comprehensiveness: 0.1991805
        comprehensiveness.n: 12
        sufficiency: 0.08494538
        sufficiency.n: 12
      data=imdb-sentences; method=gradient-shap; fraction=0.3:
        comprehensiveness: 0.2058161
        comprehensiveness.n: 12
        sufficiency: 0.09179795
        sufficiency.n: 12
      data=imdb-sentences; method=gradient-shap; fraction=0.5:
        comprehensiveness: 0.186485
        comprehensiveness.n: 12
        sufficiency: 0.06942401
        sufficiency.n: 12
      data=imdb-sentences; method=gradient-shap; fraction=0.7:
        comprehensiveness: 0.1612047
        comprehensiveness.n: 12
        sufficiency: 0.04219159
        sufficiency.n: 12
      data=imdb-sentences; method=gradient-shap; fraction=0.9:
        comprehensiveness: 0.1915796
        comprehensiveness.n: 12
        sufficiency: 0.002544583
        sufficiency.n: 12
      data=imdb-sentences; method=ig; fraction=0.1:
        comprehensiveness: 0.2055645
        comprehensiveness.n: 12
        sufficiency: 0.1026133
        sufficiency.n: 12
      data=imdb-sentences; method=ig; fraction=0.2:
        comprehensiveness: 0.2150719
        comprehensiveness.n: 12
        sufficiency: 0.0787968
        sufficiency.n: 12
      data=imdb-sentences; method=ig; fraction=0.3:
        comprehensiveness: 0.2210036
        comprehensiveness.n: 12
        sufficiency: 0.08790529
        sufficiency.n: 12
      data=imdb-sentences; method=ig; fraction=0.5:
        comprehensiveness: 0.2324785
        comprehensiveness.n: 12
        sufficiency: 0.05651548
        sufficiency.n: 12
      data=imdb-sentences; method=ig; fraction=0.7:
        comprehensiveness: 0.2069931
        comprehensiveness.n: 12
        sufficiency: 0.03822749
        sufficiency.n: 12
      data=imdb-sentences; method=ig; fraction=0.9:
        comprehensiveness: 0.1721363
        comprehensiveness.n: 12
        sufficiency: 0.01181033
        sufficiency.n: 12
      data=imdb-sentences; method=random words; fraction=0.1:
        comprehensiveness: 0.09241561
        comprehensiveness.n: 12
        sufficiency: 0.1631286
        sufficiency.n: 12
      data=imdb-sentences; method=random words; fraction=0.2:
        comprehensiveness: 0.1103074
        comprehensiveness.n: 12
        sufficiency: 0.1645931
        sufficiency.n: 12
      data=imdb-sentences; method=random words; fraction=0.3:
        comprehensiveness: 0.120861
        comprehensiveness.n: 12
        sufficiency: 0.1724581
        sufficiency.n: 12
      data=imdb-sentences; method=random words; fraction=0.5:
        comprehensiveness: 0.1473047
        comprehensiveness.n: 12
        sufficiency: 0.1687215
        sufficiency.n: 12
      data=imdb-sentences; method=random words; fraction=0.7:
        comprehensiveness: 0.1624236
        comprehensiveness.n: 12
        sufficiency: 0.09933821
        sufficiency.n: 12
      data=imdb-sentences; method=random words; fraction=0.9:
        comprehensiveness: 0.1996534
        comprehensiveness.n: 12
        sufficiency: 0.007484964
        sufficiency.n: 12
      data=imdb-sentences; method=sequential; fraction=0.1:
        comprehensiveness: 0.1893572
        comprehensiveness.n: 12
        sufficiency: 0.09837515
        sufficiency.n: 12
      data=imdb-sentences; method=sequential; fraction=0.2:
        comprehensiveness: 0.2040259
        comprehensiveness.n: 12
        sufficiency: 0.07332024
        sufficiency.n: 12
      data=imdb-sentences; method=sequential; fraction=0.3:
        comprehensiveness: 0.200298
        comprehensiveness.n: 12
        sufficiency: 0.08748694
        sufficiency.n: 12
      data=imdb-sentences; method=sequential; fraction=0.5:
        comprehensiveness: 0.1925393
        comprehensiveness.n: 12
        sufficiency: 0.06481445
        sufficiency.n: 12
      data=imdb-sentences; method=sequential; fraction=0.7:
        comprehensiveness: 0.2090812
        comprehensiveness.n: 12
        sufficiency: 0.03781042
        sufficiency.n: 12
      data=imdb-sentences; method=sequential; fraction=0.9:
        comprehensiveness: 0.181751
        comprehensiveness.n: 12
        sufficiency: 0.006497082
        sufficiency.n: 12
      data=snippets; method=deeplift; fraction=0.1:
        comprehensiveness: 0.1169011
        comprehensiveness.n: 12
        sufficiency: 0.2380552
        sufficiency.n: 12
      data=snippets; method=deeplift; fraction=0.2:
        comprehensiveness: 0.1200272
        comprehensiveness.n: 12
        sufficiency: 0.1386715
        sufficiency.n: 12
      data=snippets; method=deeplift; fraction=0.3:
        comprehensiveness: 0.1260833
        comprehensiveness.n: 12
        sufficiency: 0.08546027
        sufficiency.n: 12
      data=snippets; method=deeplift; fraction=0.5:
        comprehensiveness: 0.1854231
        comprehensiveness.n: 12
        sufficiency: 0.06157267
        sufficiency.n: 12
      data=snippets; method=deeplift; fraction=0.7:
        comprehensiveness: 0.2640501
        comprehensiveness.n: 12
        sufficiency: 0.02001614
        sufficiency.n: 12
      data=snippets; method=deeplift; fraction=0.9:
        comprehensiveness: 0.2660872
        comprehensiveness.n: 12
        sufficiency: 0.007913082
        sufficiency.n: 12
      data=snippets; method=gradient-shap; fraction=0.1:
        comprehensiveness: 0.105086
        comprehensiveness.n: 12
        sufficiency: 0.2056852
        sufficiency.n: 12
      data=snippets; method=gradient-shap; fraction=0.2:
        comprehensiveness: 0.1723474
        comprehensiveness.n: 12
        sufficiency: 0.1065919
        sufficiency.n: 12
      data=snippets; method=gradient-shap; fraction=0.3:
        comprehensiveness: 0.1958882
        comprehensiveness.n: 12
        sufficiency: 0.06617121
        sufficiency.n: 12
      data=snippets; method=gradient-shap; fraction=0.5:
        comprehensiveness: 0.2340216
        comprehensiveness.n: 12
        sufficiency: 0.04214876
        sufficiency.n: 12
      data=snippets; method=gradient-shap; fraction=0.7:
        comprehensiveness: 0.2752128
        comprehensiveness.n: 12
        sufficiency: 0.04046765
        sufficiency.n: 12
      data=snippets; method=gradient-shap; fraction=0.9:
        comprehensiveness: 0.2617633
        comprehensiveness.n: 12
        sufficiency: 0.00423158
        sufficiency.n: 12
      data=snippets; method=ig; fraction=0.1:
        comprehensiveness: 0.171584
        comprehensiveness.n: 12
        sufficiency: 0.1795927
        sufficiency.n: 12
      data=snippets; method=ig; fraction=0.2:
        comprehensiveness: 0.2315763
        comprehensiveness.n: 12
        sufficiency: 0.09066706
        sufficiency.n: 12
      data=snippets; method=ig; fraction=0.3:
        comprehensiveness: 0.2364166
        comprehensiveness.n: 12
        sufficiency: 0.05970878
        sufficiency.n: 12
      data=snippets; method=ig; fraction=0.5:
        comprehensiveness: 0.2251596
        comprehensiveness.n: 12
        sufficiency: 0.06018508
        sufficiency.n: 12
      data=snippets; method=ig; fraction=0.7:
        comprehensiveness: 0.2481964
        comprehensiveness.n: 12
        sufficiency: 0.04143357
        sufficiency.n: 12
      data=snippets; method=ig; fraction=0.9:
        comprehensiveness: 0.2525922
        comprehensiveness.n: 12
        sufficiency: 0.003473873
        sufficiency.n: 12
      data=snippets; method=random words; fraction=0.1:
        comprehensiveness: 0.07396548
        comprehensiveness.n: 12
        sufficiency: 0.1840464
        sufficiency.n: 12
      data=snippets; method=random words; fraction=0.2:
        comprehensiveness: 0.097582
        comprehensiveness.n: 12
        sufficiency: 0.170498
        sufficiency.n: 12
      data=snippets; method=random words; fraction=0.3:
        comprehensiveness: 0.1137683
        comprehensiveness.n: 12
        sufficiency: 0.1631689
        sufficiency.n: 12
      data=snippets; method=random words; fraction=0.5:
        comprehensiveness: 0.1248903
        comprehensiveness.n: 12
        sufficiency: 0.1122007
        sufficiency.n: 12
      data=snippets; method=random words; fraction=0.7:
        comprehensiveness: 0.2356837
        comprehensiveness.n: 12
        sufficiency: 0.08485363
        sufficiency.n: 12
      data=snippets; method=random words; fraction=0.9:
        comprehensiveness: 0.2644247
        comprehensiveness.n: 12
        sufficiency: 0.02760754
        sufficiency.n: 12
      data=snippets; method=sequential; fraction=0.1:
        comprehensiveness: 0.1583486
        comprehensiveness.n: 12
        sufficiency: 0.2180774
        sufficiency.n: 12
      data=snippets; method=sequential; fraction=0.2:
        comprehensiveness: 0.2201469
        comprehensiveness.n: 12
        sufficiency: 0.116812
        sufficiency.n: 12
      data=snippets; method=sequential; fraction=0.3:
        comprehensiveness: 0.2111113
        comprehensiveness.n: 12
        sufficiency: 0.05604283
        sufficiency.n: 12
      data=snippets; method=sequential; fraction=0.5:
        comprehensiveness: 0.2430044
        comprehensiveness.n: 12
        sufficiency: 0.05968555
        sufficiency.n: 12
      data=snippets; method=sequential; fraction=0.7:
        comprehensiveness: 0.253383
        comprehensiveness.n: 12
        sufficiency: 0.04313718
        sufficiency.n: 12
      data=snippets; method=sequential; fraction=0.9:
        comprehensiveness: 0.2520162
        comprehensiveness.n: 12
        sufficiency: 0.001471566
        sufficiency.n: 12
    words/07-methods-by-length:
      setting=all texts; method=deeplift; tokens=5:
        comprehensiveness: 0.1974781
        comprehensiveness.n: 6
        sufficiency: 0.2069519
        sufficiency.n: 6
      setting=all texts; method=deeplift; tokens=10:
        comprehensiveness: 0.07762016
        comprehensiveness.n: 10
        sufficiency: 0.1199113
        sufficiency.n: 10
      setting=all texts; method=deeplift; tokens=15:
        comprehensiveness: 0.1427345
        comprehensiveness.n: 8
        sufficiency: 0.08697886
        sufficiency.n: 8
      setting=all texts; method=gradient-shap; tokens=5:
        comprehensiveness: 0.241701
        comprehensiveness.n: 6
        sufficiency: 0.1505487
        sufficiency.n: 6
      setting=all texts; method=gradient-shap; tokens=10:
        comprehensiveness: 0.1876134
        comprehensiveness.n: 10
        sufficiency: 0.08599213
        sufficiency.n: 10
      setting=all texts; method=gradient-shap; tokens=15:
        comprehensiveness: 0.1414994
        comprehensiveness.n: 8
        sufficiency: 0.06690432
        sufficiency.n: 8
      setting=all texts; method=ig; tokens=5:
        comprehensiveness: 0.3176217
        comprehensiveness.n: 6
        sufficiency: 0.1384702
        sufficiency.n: 6
      setting=all texts; method=ig; tokens=10:
        comprehensiveness: 0.2225794
        comprehensiveness.n: 10
        sufficiency: 0.05322843
        sufficiency.n: 10
      setting=all texts; method=ig; tokens=15:
        comprehensiveness: 0.1535317
        comprehensiveness.n: 8
        sufficiency: 0.08380762
        sufficiency.n: 8
      setting=all texts; method=random words; tokens=5:
        comprehensiveness: 0.0866299
        comprehensiveness.n: 6
        sufficiency: 0.3056871
        sufficiency.n: 6
      setting=all texts; method=random words; tokens=10:
        comprehensiveness: 0.08553809
        comprehensiveness.n: 10
        sufficiency: 0.1394051
        sufficiency.n: 10
      setting=all texts; method=random words; tokens=15:
        comprehensiveness: 0.139939
        comprehensiveness.n: 8
        sufficiency: 0.09911487
        sufficiency.n: 8
      setting=all texts; method=sequential; tokens=5:
        comprehensiveness: 0.3176217
        comprehensiveness.n: 6
        sufficiency: 0.1384702
        sufficiency.n: 6
      setting=all texts; method=sequential; tokens=10:
        comprehensiveness: 0.1963358
        comprehensiveness.n: 10
        sufficiency: 0.06514838
        sufficiency.n: 10
      setting=all texts; method=sequential; tokens=15:
        comprehensiveness: 0.1526231
        comprehensiveness.n: 8
        sufficiency: 0.09991018
        sufficiency.n: 8
    words/08-differences:
      setting=all texts; choice=method deeplift:
        comprehensiveness: -0.05251374
        comprehensiveness.n: 24
        sufficiency: 0.03235153
        sufficiency.n: 24
      setting=all texts; choice=method gradient-shap:
        comprehensiveness: -0.02016722
        comprehensiveness.n: 24
        sufficiency: 0.002792312
        sufficiency.n: 24
      setting=all texts; choice=method sequential:
        comprehensiveness: -0.008642507
        comprehensiveness.n: 24
        sufficiency: 0.004383418
        sufficiency.n: 24
      setting=all texts; choice=random words:
        comprehensiveness: -0.07295773
        comprehensiveness.n: 24
        sufficiency: 0.05893082
        sufficiency.n: 24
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
    stage=methods; method=ig; texts=imdb-sentences:
      attributions.rows: 12
      faithfulness.rows: 144
      attributions.length: 8.5
      attributions.score: -0.01278331
      attributions.baseline_score: -0.04573413
      attributions.evaluations: 92.58333
      attributions.estimated_error: 0.006538311
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.01596465
      attributions.text.length: 38.25
      attributions.tokens.length: 8.5
      attributions.tokens.attribution.l1: 0.3792087
      attributions.words.length: 8.083333
      attributions.words.attribution.l1: 0.3697602
      attributions.words.shown.l1: 0.3373454
      attributions.words.group.l1: 33.75
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.1738511
      faithfulness.sufficiency: 0.09596609
      faithfulness.ranking.length: 8.5
    stage=methods; method=sequential; texts=imdb-sentences:
      attributions.rows: 12
      faithfulness.rows: 144
      attributions.length: 8.5
      attributions.score: -0.01278331
      attributions.baseline_score: -0.04573413
      attributions.evaluations: 0.0
      attributions.estimated_error: 0.0
      attributions.hit_budget: 0.0
      attributions.approximation_error: 2.617088
      attributions.text.length: 38.25
      attributions.tokens.length: 8.5
      attributions.tokens.attribution.l1: 0.4948564
      attributions.words.length: 8.083333
      attributions.words.attribution.l1: 0.4890974
      attributions.words.shown.l1: 0.4224126
      attributions.words.group.l1: 33.75
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.1675015
      faithfulness.sufficiency: 0.09533573
      faithfulness.ranking.length: 8.5
    stage=methods; method=deeplift; texts=imdb-sentences:
      attributions.rows: 12
      faithfulness.rows: 144
      attributions.length: 8.5
      attributions.score: -0.01278331
      attributions.baseline_score: -0.04573413
      attributions.evaluations: 2.0
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.9037188
      attributions.text.length: 38.25
      attributions.tokens.length: 8.5
      attributions.tokens.attribution.l1: 0.08923181
      attributions.words.length: 8.083333
      attributions.words.attribution.l1: 0.08826679
      attributions.words.shown.l1: 0.3914302
      attributions.words.group.l1: 33.75
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.1452501
      faithfulness.sufficiency: 0.1185986
      faithfulness.ranking.length: 8.5
    stage=methods; method=gradient-shap; texts=imdb-sentences:
      attributions.rows: 12
      faithfulness.rows: 144
      attributions.length: 8.5
      attributions.score: -0.01278331
      attributions.baseline_score: -0.04573413
      attributions.evaluations: 5.0
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 4.30225
      attributions.text.length: 38.25
      attributions.tokens.length: 8.5
      attributions.tokens.attribution.l1: 0.5167702
      attributions.words.length: 8.083333
      attributions.words.attribution.l1: 0.5110413
      attributions.words.shown.l1: 0.3187835
      attributions.words.group.l1: 33.75
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.1637844
      faithfulness.sufficiency: 0.0962388
      faithfulness.ranking.length: 8.5
    stage=methods; method=ig; texts=snippets:
      attributions.rows: 12
      faithfulness.rows: 144
      attributions.length: 8.5
      attributions.score: -0.1410909
      attributions.baseline_score: -0.04573413
      attributions.evaluations: 40.5
      attributions.estimated_error: 0.006993735
      attributions.hit_budget: 0.0
      attributions.approximation_error: 0.03839015
      attributions.text.length: 37.33333
      attributions.tokens.length: 8.5
      attributions.tokens.attribution.l1: 0.346365
      attributions.words.length: 7.416667
      attributions.words.attribution.l1: 0.3155733
      attributions.words.shown.l1: 0.486682
      attributions.words.group.l1: 29.83333
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.1896533
      faithfulness.sufficiency: 0.09811969
      faithfulness.ranking.length: 8.5
    stage=methods; method=sequential; texts=snippets:
      attributions.rows: 12
      faithfulness.rows: 144
      attributions.length: 8.5
      attributions.score: -0.1410909
      attributions.baseline_score: -0.04573413
      attributions.evaluations: 0.0
      attributions.estimated_error: 0.0
      attributions.hit_budget: 0.0
      attributions.approximation_error: 10.53732
      attributions.text.length: 37.33333
      attributions.tokens.length: 8.5
      attributions.tokens.attribution.l1: 0.5036693
      attributions.words.length: 7.416667
      attributions.words.attribution.l1: 0.4911588
      attributions.words.shown.l1: 0.4734093
      attributions.words.group.l1: 29.83333
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.1873604
      faithfulness.sufficiency: 0.1031335
      faithfulness.ranking.length: 8.5
    stage=methods; method=deeplift; texts=snippets:
      attributions.rows: 12
      faithfulness.rows: 144
      attributions.length: 8.5
      attributions.score: -0.1410909
      attributions.baseline_score: -0.04573413
      attributions.evaluations: 2.0
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 4.515488
      attributions.text.length: 37.33333
      attributions.tokens.length: 8.5
      attributions.tokens.attribution.l1: 0.1070473
      attributions.words.length: 7.416667
      attributions.words.attribution.l1: 0.09622153
      attributions.words.shown.l1: 0.4467965
      attributions.words.group.l1: 29.83333
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.1657405
      faithfulness.sufficiency: 0.1078387
      faithfulness.ranking.length: 8.5
    stage=methods; method=gradient-shap; texts=snippets:
      attributions.rows: 12
      faithfulness.rows: 144
      attributions.length: 8.5
      attributions.score: -0.1410909
      attributions.baseline_score: -0.04573413
      attributions.evaluations: 5.0
      attributions.estimated_error: null
      attributions.hit_budget: 0.0
      attributions.approximation_error: 22.88105
      attributions.text.length: 37.33333
      attributions.tokens.length: 8.5
      attributions.tokens.attribution.l1: 0.408492
      attributions.words.length: 7.416667
      attributions.words.attribution.l1: 0.4027016
      attributions.words.shown.l1: 0.3687743
      attributions.words.group.l1: 29.83333
      faithfulness.fraction: 0.45
      faithfulness.comprehensiveness: 0.1795528
      faithfulness.sufficiency: 0.1006393
      faithfulness.ranking.length: 8.5
