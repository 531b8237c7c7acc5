# Check with `glare verify FILE`; run with `glare run FILE`. Paths are relative to this file.
format: 1
launch: agency-plausibility-small-47d11e63
spec:
  name: agency-plausibility-small
  description: Figure 8 on 36 short sentences of toxic posts, with a briefly fitted model. The report holds offensive text.
  models:
    roberta-base:
      id: FacebookAI/roberta-base
      description: Pretrained RoBERTa with no head. The `fit` task starts from it.
      revision: e2da8e2f811d1448a5b465c236feacd80ffbac7b
  data:
    toxic-spans:
      description: 1,000 toxic posts with the spans that each crowd rater highlighted. Offensive text. A stand-in for the
        agency paper's highlights set.
      source: A sample of github.com/ipavlopoulos/toxic_spans at beaf1705 (Pavlopoulos et al. 2021, CC0), one post a line.
      path: highlights/toxic_spans.jsonl
      sha256: 73d5e49a00abee5da2ecbefa3dc69d791ff53082178c52ab6b07cce8ad36d689
  stages:
    split:
      task: split-highlights
      params:
        highlights: toxic-spans
        holdout: 0.2
    toxicity:
      task: fit
      params:
        model: roberta-base
        texts:
          from: split
          file: train.parquet
        test:
          from: split
          file: test.parquet
        goal: regress
        max_tokens: 20
        epochs: 2
        learning_rate: 3.0e-05
    measure:
      task: plausibility
      params:
        model:
          from: toxicity
        highlights:
          from: split
          file: measured.jsonl
        max_tokens: 15
        limit: 36
parameters:
  split:
    highlights:
    - toxic-spans
    holdout:
    - 0.2
    seed:
    - 0
  toxicity:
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
    - 20
    per_length:
    - null
    limit:
    - null
    seed:
    - 0
    model:
    - roberta-base
    texts:
    - from split
    label:
    - label
    goal:
    - regress
    test:
    - from split
    holdout:
    - 0.1
    epochs:
    - 2
    learning_rate:
    - 3.0e-05
    batch:
    - 16
    autocast:
    - false
    highlights:
    - toxic-spans
  measure:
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
    target:
    - null
    samples:
    - 5
    seed:
    - 0
    model:
    - from toxicity
    highlights:
    - from split
    max_tokens:
    - 15
    limit:
    - 36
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
    per_length:
    - null
    texts:
    - from split
    label:
    - label
    goal:
    - regress
    test:
    - from split
    holdout:
    - 0.1
    epochs:
    - 2
    learning_rate:
    - 3.0e-05
    batch:
    - 16
    autocast:
    - false
environment:
  code:
    commit: acabb80270ca
    split-highlights: version 1
    fit: version 1
    plausibility: version 1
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
    plausibility/_plausibility: 2cb60356e481
    plausibility/01-slopes: bf6db7c4d0b2
    plausibility/03-by-fraction: bd245444b063
    plausibility/04-fractions: a992119e2ccf
tolerances:
  absolute: 1.0e-05
  relative: 0.001
  figures: {}
  measured: null
results:
  tables:
    fitting/01-regressors:
      fit=toxicity:
        trained_on: 1581
        r: 0.7860672
        r.n: 404
        absolute_error: 0.1876468
        absolute_error.n: 404
    plausibility/01-slopes:
      measure=measure; band=0 to 0.3:
        highlight: 0.6021372
        highlight.n: 28
        maximum: 0.6376487
        maximum.n: 28
        random: 0.1496229
        random.n: 28
        over_random: 0.4525143
        over_random.n: 28
        of_maximum: 0.9443086
        hit_budget: 0
      measure=measure; band=0.3 to 0.6:
        highlight: 0.8064821
        highlight.n: 8
        maximum: 0.811001
        maximum.n: 8
        random: 0.4472153
        random.n: 8
        over_random: 0.3592668
        over_random.n: 8
        of_maximum: 0.9944279
        hit_budget: 0
      measure=measure; band=0.6 to 1:
        highlight: 0.9614056
        highlight.n: 8
        maximum: 0.9761665
        maximum.n: 8
        random: 0.8311888
        random.n: 8
        over_random: 0.1302168
        over_random.n: 8
        of_maximum: 0.9848787
        hit_budget: 0
    plausibility/03-by-fraction:
      measure=measure; kind=highlight; fraction=0.1:
        slope: 0.46523
        slope.n: 7
      measure=measure; kind=highlight; fraction=0.2:
        slope: 0.6510468
        slope.n: 20
      measure=measure; kind=highlight; fraction=0.3:
        slope: 0.7446176
        slope.n: 3
      measure=measure; kind=highlight; fraction=0.4:
        slope: 0.7297847
        slope.n: 3
      measure=measure; kind=highlight; fraction=0.5:
        slope: 0.8420316
        slope.n: 5
      measure=measure; kind=highlight; fraction=0.7:
        slope: 0.9989067
        slope.n: 2
      measure=measure; kind=highlight; fraction=0.8:
        slope: 0.8475618
        slope.n: 1
      measure=measure; kind=highlight; fraction=0.9:
        slope: 0.9803757
        slope.n: 4
      measure=measure; kind=highlight; fraction=1:
        slope: 1.0
        slope.n: 1
      measure=measure; kind=highlight / maximum; fraction=0.1:
        slope: 0.869237
        slope.n: 7
      measure=measure; kind=highlight / maximum; fraction=0.2:
        slope: 0.9683136
        slope.n: 20
      measure=measure; kind=highlight / maximum; fraction=0.3:
        slope: 0.978928
        slope.n: 3
      measure=measure; kind=highlight / maximum; fraction=0.4:
        slope: 0.994279
        slope.n: 3
      measure=measure; kind=highlight / maximum; fraction=0.5:
        slope: 0.9944878
        slope.n: 5
      measure=measure; kind=highlight / maximum; fraction=0.7:
        slope: 0.9994531
        slope.n: 2
      measure=measure; kind=highlight / maximum; fraction=0.8:
        slope: 0.9439632
        slope.n: 1
      measure=measure; kind=highlight / maximum; fraction=0.9:
        slope: 0.9894698
        slope.n: 4
      measure=measure; kind=highlight / maximum; fraction=1:
        slope: 1.0
        slope.n: 1
      measure=measure; kind=maximum; fraction=0.1:
        slope: 0.5352165
        slope.n: 7
      measure=measure; kind=maximum; fraction=0.2:
        slope: 0.6723511
        slope.n: 20
      measure=measure; kind=maximum; fraction=0.3:
        slope: 0.7606459
        slope.n: 3
      measure=measure; kind=maximum; fraction=0.4:
        slope: 0.7339838
        slope.n: 3
      measure=measure; kind=maximum; fraction=0.5:
        slope: 0.8466988
        slope.n: 5
      measure=measure; kind=maximum; fraction=0.7:
        slope: 0.9994534
        slope.n: 2
      measure=measure; kind=maximum; fraction=0.8:
        slope: 0.8978759
        slope.n: 1
      measure=measure; kind=maximum; fraction=0.9:
        slope: 0.9908091
        slope.n: 4
      measure=measure; kind=maximum; fraction=1:
        slope: 1.0
        slope.n: 1
      measure=measure; kind=random; fraction=0.1:
        slope: 0.08149567
        slope.n: 7
      measure=measure; kind=random; fraction=0.2:
        slope: 0.1652957
        slope.n: 20
      measure=measure; kind=random; fraction=0.3:
        slope: 0.2574137
        slope.n: 3
      measure=measure; kind=random; fraction=0.4:
        slope: 0.3333333
        slope.n: 3
      measure=measure; kind=random; fraction=0.5:
        slope: 0.5
        slope.n: 5
      measure=measure; kind=random; fraction=0.7:
        slope: 0.6666667
        slope.n: 2
      measure=measure; kind=random; fraction=0.8:
        slope: 0.7142857
        slope.n: 1
      measure=measure; kind=random; fraction=0.9:
        slope: 0.8470201
        slope.n: 4
      measure=measure; kind=random; fraction=1:
        slope: 1.0
        slope.n: 1
    plausibility/04-fractions:
      measure=measure; fraction=0.1:
        ratings: 12
      measure=measure; fraction=0.2:
        ratings: 34
      measure=measure; fraction=0.3:
        ratings: 3
      measure=measure; fraction=0.4:
        ratings: 5
      measure=measure; fraction=0.5:
        ratings: 12
      measure=measure; fraction=0.7:
        ratings: 3
      measure=measure; fraction=0.8:
        ratings: 1
      measure=measure; fraction=0.9:
        ratings: 4
      measure=measure; fraction=1:
        ratings: 1
  trials:
    stage=split:
      highlight_splits.rows: 2
      highlight_splits.texts: 500.0
      highlight_splits.sentences: 1244.5
      highlight_splits.part.length: 4.5
    stage=toxicity:
      fits.rows: 1
      fit_epochs.rows: 2
      fit_predictions.rows: 404
      fits.trained_on: 1581.0
      fits.epochs_run: 2.0
      fits.accuracy_ceiling: null
      fits.note.length: null
      fit_epochs.epoch: 1.5
      fit_epochs.loss: 0.100243
      fit_epochs.accuracy: null
      fit_predictions.value: 0.4430693
      fit_predictions.prediction: 0.459658
      fit_predictions.text.length: 45.70297
      fit_predictions.label.length: null
      fit_predictions.predicted.length: null
    stage=measure:
      plausibility.rows: 75
      plausibility.rater: 0.8933333
      plausibility.score: 0.8183136
      plausibility.highlight_fraction: 0.2908426
      plausibility.highlight: 0.553863
      plausibility.maximum: 0.5786431
      plausibility.random: 0.232014
      plausibility.evaluations: 61.01333
      plausibility.estimated_error: 0.006896225
      plausibility.hit_budget: 0.0
      plausibility.text.length: 31.93333
      plausibility.highlighted.length: 9.48
      plausibility.words.length: 7.4
      plausibility.words.attribution.l1: 0.8615049
      plausibility.words.shown.l1: 1.462619
      plausibility.words.group.l1: 29.90667
