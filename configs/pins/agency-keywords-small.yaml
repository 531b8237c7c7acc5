# Check with `glare verify FILE`; run with `glare run FILE`. Paths are relative to this file.
format: 1
launch: agency-keywords-small-1ab23d50
spec:
  name: agency-keywords-small
  description: Table I on 56 short ISEAR stories, by emotion.
  models:
    roberta-base:
      id: FacebookAI/roberta-base
      description: Pretrained RoBERTa with no head. The `fit` task starts from it.
      revision: e2da8e2f811d1448a5b465c236feacd80ffbac7b
  data:
    isear-stories:
      description: 7,666 first-person stories, each with an `emotion` and its `intensity` (1 to 4), told by the ISEAR respondents.
        A stand-in for the agency paper's slurs set.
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
  stages:
    emotion:
      task: fit
      params:
        model: roberta-base
        texts: isear-stories
        label: emotion
        goal: overfit
        min_tokens: 6
        max_tokens: 12
        limit: 56
        learning_rate: 4.0e-05
    keywords:
      task: keywords
      params:
        classifier:
          from: emotion
parameters:
  emotion:
    column:
    - null
    remove:
    - null
    clean:
    - null
    sentences:
    - null
    min_tokens:
    - 6
    max_tokens:
    - 12
    per_length:
    - null
    limit:
    - 56
    seed:
    - 0
    model:
    - roberta-base
    texts:
    - isear-stories
    label:
    - emotion
    goal:
    - overfit
    test:
    - null
    holdout:
    - 0.1
    epochs:
    - null
    learning_rate:
    - 4.0e-05
    batch:
    - 16
    autocast:
    - false
  keywords:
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
    classifier:
    - from emotion
    levels:
    - {}
    column:
    - null
    remove:
    - null
    clean:
    - null
    sentences:
    - null
    min_tokens:
    - 6
    max_tokens:
    - 12
    per_length:
    - null
    limit:
    - 56
    seed:
    - 0
    model:
    - roberta-base
    texts:
    - isear-stories
    label:
    - emotion
    goal:
    - overfit
    test:
    - null
    holdout:
    - 0.1
    epochs:
    - null
    learning_rate:
    - 4.0e-05
    batch:
    - 16
    autocast:
    - false
environment:
  code:
    commit: e22633ac96ae-dirty
    fit: version 1
    keywords: version 1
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
    fitting/02-classifiers: c359491229f9
tolerances:
  absolute: 1.0e-05
  relative: 0.001
  figures: {}
  measured: null
results:
  tables:
    fitting/02-classifiers:
      fit=emotion:
        trained_on: 56
        epochs_run: 11
        accuracy: 100.0
        accuracy.n: 56
  trials:
    stage=emotion:
      fits.rows: 1
      fit_epochs.rows: 11
      fit_predictions.rows: 56
      fits.trained_on: 56.0
      fits.epochs_run: 11.0
      fits.accuracy_ceiling: 1.0
      fits.note.length: null
      fit_epochs.epoch: 6.0
      fit_epochs.loss: 1.505742
      fit_epochs.accuracy: 0.5925325
      fit_predictions.value: null
      fit_predictions.prediction: null
      fit_predictions.text.length: 41.375
      fit_predictions.label.length: 5.232143
      fit_predictions.predicted.length: 5.232143
    stage=keywords:
      keyword_documents.rows: 56
      keyword_lemmas.rows: 411
      keyword_documents.hit_budget: 0.0
      keyword_documents.label.length: 5.232143
      keyword_documents.class.length: 5.232143
      keyword_lemmas.attribution: 0.4378818
      keyword_lemmas.lemma.length: 4.250608
