# Check with `glare verify FILE`; run with `glare run FILE`. Paths are relative to this file.
format: 1
launch: glare-sample-0f2d99e4
spec:
  name: glare-sample
  description: A small check of fine-tuning and scoring that needs no data. SmolLM2-135M takes six steps on synthetic names,
    too few to be of use, and the regex baseline answers Fresh and misspelt questions.
  models:
    smollm2-135m:
      id: HuggingFaceTB/SmolLM2-135M-Instruct
      description: SmolLM2 135M Instruct. Small enough to train on a CPU.
      revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
      resources:
        gpus: 0.25
  data:
    sample-explanations:
      description: Synthetic explanations of 600 made-up images in 8 scenes. They describe no real classifier.
      source: Made with glare_ray.explanations.synthetic.
      file: ../data/samples/synthetic-explanations.csv
      sha256: b2b57201f1ab44050241a4b1b9488812b7b7d2a5df7db929fc5eca0c1ea91a4b
  stages:
    train:
      task: finetune
      params:
        model: smollm2-135m
        vocabulary: sample-explanations
        pairs: 24
        batch_size: 4
        validation_pairs: 8
        validation_questions: 0
    regex:
      task: evaluate
      params:
        baseline: regex
        explanations: sample-explanations
        limit: 100
      grid:
        questions:
        - fresh
        - spelling
parameters:
  train:
    model:
    - smollm2-135m
    vocabulary:
    - sample-explanations
    recipe:
    - paper
    options:
    - {}
    pairs:
    - 24
    validation_pairs:
    - 8
    validation_questions:
    - 0
    batch_size:
    - 4
    learning_rate:
    - 0.0002
    rank:
    - 16
    alpha:
    - 32.0
    dropout:
    - 0.05
    quantize:
    - true
    seed:
    - 0
  regex:
    explanations:
    - sample-explanations
    parser:
    - null
    baseline:
    - regex
    questions:
    - fresh
    - spelling
    file:
    - null
    limit:
    - 100
    switches:
    - {}
environment:
  code:
    commit: acabb80270ca
    finetune: version 1
    evaluate: version 1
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
    questions/_questions: 18634bd5855a
    questions/01-cross-model: 20168d469b86
    questions/02-accuracy: 2d13e748046f
    questions/03-robustness: 38d19d8af3e1
    questions/07-types: a0878f083794
tolerances:
  absolute: 1.0e-05
  relative: 0.001
  figures: {}
  measured: Run again on 1 thread(s) with halved batches, and on 2 with whole ones. The largest deviation was 0 of the default
    tolerance.
results:
  tables:
    questions/01-cross-model:
      parser=regex:
        fresh: 100.0
        fresh.n: 100
        robustness: 56.25
        robustness.n: 96
    questions/02-accuracy:
      questions=fresh; database=sample-explanations; parser=regex:
        fence: 100.0
        fence.n: 100
        parse: 100.0
        parse.n: 100
        execution: 100.0
        execution.n: 100
        relaxed: 100.0
        relaxed.n: 100
        partial: 0.0
        partial.n: 100
        strict: 100.0
        strict.n: 100
        nonzero: 99.0
        nonzero.n: 100
    questions/03-robustness:
      database=sample-explanations; parser=regex; perturbation=spelling:
        parse: 87.5
        parse.n: 96
        execution: 87.5
        execution.n: 96
        relaxed: 56.25
        relaxed.n: 96
        strict: 56.25
        strict.n: 96
        robustness: 56.25
        robustness.n: 96
    questions/07-types:
      database=sample-explanations; type=percent_simple; parser=regex:
        match: 100.0
        match.n: 16
      database=sample-explanations; type=cooccur; parser=regex:
        match: 100.0
        match.n: 14
      database=sample-explanations; type=combos; parser=regex:
        match: 100.0
        match.n: 8
      database=sample-explanations; type=percent_exclude; parser=regex:
        match: 100.0
        match.n: 8
      database=sample-explanations; type=topk_objects; parser=regex:
        match: 100.0
        match.n: 8
      database=sample-explanations; type=percent_prob; parser=regex:
        match: 100.0
        match.n: 6
      database=sample-explanations; type=topclass; parser=regex:
        match: 100.0
        match.n: 6
      database=sample-explanations; type=cross_class_comparison; parser=regex:
        match: 100.0
        match.n: 3
      database=sample-explanations; type=objects_per_image_stats; parser=regex:
        match: 100.0
        match.n: 3
      database=sample-explanations; type=set_difference; parser=regex:
        match: 100.0
        match.n: 3
      database=sample-explanations; type=absence_count; parser=regex:
        match: 100.0
        match.n: 2
      database=sample-explanations; type=class_count; parser=regex:
        match: 100.0
        match.n: 2
      database=sample-explanations; type=conditional_cooccur; parser=regex:
        match: 100.0
        match.n: 2
      database=sample-explanations; type=count_distinct_objects; parser=regex:
        match: 100.0
        match.n: 2
      database=sample-explanations; type=existence_check; parser=regex:
        match: 100.0
        match.n: 2
      database=sample-explanations; type=images_with_exact_count; parser=regex:
        match: 100.0
        match.n: 2
      database=sample-explanations; type=least_common; parser=regex:
        match: 100.0
        match.n: 2
      database=sample-explanations; type=percent_and; parser=regex:
        match: 100.0
        match.n: 2
      database=sample-explanations; type=percent_or; parser=regex:
        match: 100.0
        match.n: 2
      database=sample-explanations; type=set_intersection; parser=regex:
        match: 100.0
        match.n: 2
      database=sample-explanations; type=threshold_query; parser=regex:
        match: 100.0
        match.n: 2
      database=sample-explanations; type=all_classes; parser=regex:
        match: 100.0
        match.n: 1
      database=sample-explanations; type=all_objects; parser=regex:
        match: 100.0
        match.n: 1
      database=sample-explanations; type=object_ratio; parser=regex:
        match: 100.0
        match.n: 1
  trials:
    stage=train:
      losses.rows: 6
      parsers.rows: 1
      losses.examples: 14.0
      losses.learning_rate: 0.0001166667
      losses.loss: 2.034391
      losses.validation_loss: 2.03947
      parsers.validation_score: null
      parsers.label.length: 18.0
    stage=regex; questions=fresh:
      answers.rows: 100
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 1.0
      answers.executed: 1.0
      answers.relaxed: 1.0
      answers.partial: 0.0
      answers.strict: 1.0
      answers.sane: 1.0
      answers.trivial: 0.01
      answers.question_set.length: 5.0
      answers.type.length: 12.51
      answers.question.length: 53.12
      answers.gold.length: 108.31
      answers.parser.length: 5.0
      answers.output.length: 0.0
      answers.predicted.length: 108.31
      answers.reason.length: 0.0
      answers.answer.length: 16.0
    stage=regex; questions=spelling:
      answers.rows: 96
      answers.confidence: null
      answers.refused: 0.125
      answers.fenced: 0.875
      answers.parsed: 0.875
      answers.executed: 0.875
      answers.relaxed: 0.5625
      answers.partial: 0.01041667
      answers.strict: 0.5625
      answers.sane: 1.0
      answers.trivial: 0.01041667
      answers.question_set.length: 8.0
      answers.type.length: 12.5625
      answers.question.length: 53.42708
      answers.gold.length: 107.5833
      answers.parser.length: 5.0
      answers.output.length: 0.0
      answers.predicted.length: 99.54762
      answers.reason.length: 3.375
      answers.answer.length: 16.0
