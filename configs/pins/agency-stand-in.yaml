# Check with `glare verify FILE`; run with `glare run FILE`. Paths are relative to this file.
format: 1
launch: agency-stand-in-28e77432
spec:
  name: agency-stand-in
  description: Fit the stand-in for BERTAgent, and score it on BERTAgent's gold standard.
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
  stages:
    main:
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
parameters:
  main:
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
environment:
  code:
    commit: e22633ac96ae-dirty
    fit: version 1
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
tolerances:
  absolute: 1.0e-05
  relative: 0.001
  figures: {}
  measured: null
results:
  tables:
    fitting/01-regressors:
      fit=main:
        trained_on: 12812
        r: 0.7829412
        r.n: 300
        absolute_error: 0.2998387
        absolute_error.n: 300
  trials:
    stage=main:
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
