# Check with `glare verify FILE`; run with `glare run FILE`. Paths are relative to this file.
format: 1
launch: grounded-ablations-small-34108572
spec:
  name: grounded-ablations-small
  description: The recipe `grounded`, briefly trained with and without each of its training ideas, beside the 135M `paper`
    parser of glare-cpu, which saw 4,320 pairs. The transfer database is synthetic.
  models:
    smollm2-135m:
      id: HuggingFaceTB/SmolLM2-135M-Instruct
      description: SmolLM2 135M Instruct. Small enough to train on a CPU.
      revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
      resources:
        gpus: 0.25
  data:
    ade20k-explanations:
      description: 32,017 minimal sufficient explanations of 10,059 ADE20K images in the 35 largest scenes. The classifier
        is a stand-in (two layers over each image's object list), not the GLARE paper's VGG19, whose explanations are not
        public.
      source: Computed from the SceneParse150 annotations (github.com/CSAILVision/sceneparsing, Zhou et al. 2017). Any file
        in the explanations format can take its place; `glare run msx-ade20k` makes one from a classifier.
      path: ade20k/explanations.csv
      sha256: 2fee525cabff0f48b5aef7957e9f271381ef5835004cfcec22583d353e0eb9f4
    pascal-parts:
      description: 'The Pascal-Part vocabulary: the parts of 16 classes. As `explanations` it gives a synthetic database over
        these names, which describes no real classifier.'
      source: The dataset specification of Pascal Panoptic Parts, github.com/pmeletis/panoptic_parts at 45f7121c (Apache-2.0).
      path: pascal/ppp_datasetspec.yaml
      sha256: aafe191f91f34e13be56c2511d0adbfafe48a8fcaff234a6d8cbdef4f8758ca0
      layout:
        parts: scene_class2part_classes
    free-questions:
      description: 240 freely worded questions over the names of ade20k-explanations, 210 with gold SQL and 30 unanswerable.
        The questions and the SQL are model-written, without sight of the training generator, and are never used for tuning.
      source: Ships with glare-ray.
      file: ../data/samples/free-questions.jsonl
      sha256: bd4a023247965870a57f62ca952f417af9f7647cedc53a5ad26fbf1e0a5259e1
  stages:
    paper:
      task: finetune
      params:
        vocabulary: ade20k-explanations
        pairs: 4320
        batch_size: 24
        learning_rate: 0.0012
        validation_pairs: 96
        validation_questions: 60
        model: smollm2-135m
    grounded:
      task: finetune
      params:
        recipe: grounded
        vocabulary: ade20k-explanations
        pairs: 2400
        batch_size: 12
        learning_rate: 0.0014
        rank: 32
        dropout: 0
        quantize: false
        validation_pairs: 0
        validation_questions: 0
        model: smollm2-135m
      grid:
        options:
        - {}
        - names: false
        - grammar: false
        - written: false
        - noise: false
    test:
      task: evaluate
      params:
        limit: 100
        explanations: ade20k-explanations
      grid:
        parser:
        - from: paper
        - from: grounded
        questions:
        - fresh
        - spelling
    ood:
      task: evaluate
      params:
        questions: ood
        explanations: ade20k-explanations
      grid:
        parser:
        - from: paper
        - from: grounded
    transfer:
      task: evaluate
      params:
        explanations: pascal-parts
        questions: transfer
        limit: 100
      grid:
        parser:
        - from: paper
        - from: grounded
    free:
      task: evaluate
      params:
        file: free-questions
        explanations: ade20k-explanations
      grid:
        parser:
        - from: paper
        - from: grounded
parameters:
  paper:
    model:
    - smollm2-135m
    vocabulary:
    - ade20k-explanations
    recipe:
    - paper
    options:
    - {}
    pairs:
    - 4320
    validation_pairs:
    - 96
    validation_questions:
    - 60
    batch_size:
    - 24
    learning_rate:
    - 0.0012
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
  grounded:
    model:
    - smollm2-135m
    vocabulary:
    - ade20k-explanations
    recipe:
    - grounded
    options:
    - {}
    - names: false
    - grammar: false
    - written: false
    - noise: false
    pairs:
    - 2400
    validation_pairs:
    - 0
    validation_questions:
    - 0
    batch_size:
    - 12
    learning_rate:
    - 0.0014
    rank:
    - 32
    alpha:
    - 32.0
    dropout:
    - 0.0
    quantize:
    - false
    seed:
    - 0
  test:
    explanations:
    - ade20k-explanations
    parser:
    - from paper
    - from grounded
    baseline:
    - null
    questions:
    - fresh
    - spelling
    file:
    - null
    limit:
    - 100
    switches:
    - {}
    model:
    - smollm2-135m
    vocabulary:
    - ade20k-explanations
    recipe:
    - paper
    - grounded
    options:
    - {}
    - names: false
    - grammar: false
    - written: false
    - noise: false
    pairs:
    - 4320
    - 2400
    validation_pairs:
    - 96
    - 0
    validation_questions:
    - 60
    - 0
    batch_size:
    - 24
    - 12
    learning_rate:
    - 0.0012
    - 0.0014
    rank:
    - 16
    - 32
    alpha:
    - 32.0
    dropout:
    - 0.05
    - 0.0
    quantize:
    - true
    - false
    seed:
    - 0
  ood:
    explanations:
    - ade20k-explanations
    parser:
    - from paper
    - from grounded
    baseline:
    - null
    questions:
    - ood
    file:
    - null
    limit:
    - null
    switches:
    - {}
    model:
    - smollm2-135m
    vocabulary:
    - ade20k-explanations
    recipe:
    - paper
    - grounded
    options:
    - {}
    - names: false
    - grammar: false
    - written: false
    - noise: false
    pairs:
    - 4320
    - 2400
    validation_pairs:
    - 96
    - 0
    validation_questions:
    - 60
    - 0
    batch_size:
    - 24
    - 12
    learning_rate:
    - 0.0012
    - 0.0014
    rank:
    - 16
    - 32
    alpha:
    - 32.0
    dropout:
    - 0.05
    - 0.0
    quantize:
    - true
    - false
    seed:
    - 0
  transfer:
    explanations:
    - pascal-parts
    parser:
    - from paper
    - from grounded
    baseline:
    - null
    questions:
    - transfer
    file:
    - null
    limit:
    - 100
    switches:
    - {}
    model:
    - smollm2-135m
    vocabulary:
    - ade20k-explanations
    recipe:
    - paper
    - grounded
    options:
    - {}
    - names: false
    - grammar: false
    - written: false
    - noise: false
    pairs:
    - 4320
    - 2400
    validation_pairs:
    - 96
    - 0
    validation_questions:
    - 60
    - 0
    batch_size:
    - 24
    - 12
    learning_rate:
    - 0.0012
    - 0.0014
    rank:
    - 16
    - 32
    alpha:
    - 32.0
    dropout:
    - 0.05
    - 0.0
    quantize:
    - true
    - false
    seed:
    - 0
  free:
    explanations:
    - ade20k-explanations
    parser:
    - from paper
    - from grounded
    baseline:
    - null
    questions:
    - null
    file:
    - free-questions
    limit:
    - null
    switches:
    - {}
    model:
    - smollm2-135m
    vocabulary:
    - ade20k-explanations
    recipe:
    - paper
    - grounded
    options:
    - {}
    - names: false
    - grammar: false
    - written: false
    - noise: false
    pairs:
    - 4320
    - 2400
    validation_pairs:
    - 96
    - 0
    validation_questions:
    - 60
    - 0
    batch_size:
    - 24
    - 12
    learning_rate:
    - 0.0012
    - 0.0014
    rank:
    - 16
    - 32
    alpha:
    - 32.0
    dropout:
    - 0.05
    - 0.0
    quantize:
    - true
    - false
    seed:
    - 0
environment:
  code:
    commit: dbe7f0889eb4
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
    questions/05-ood: 2f8f08c608b2
    questions/06-ood-categories: 873fb1ada936
    questions/07-types: a0878f083794
    questions/09-own-questions: 3a7de8a0045f
tolerances:
  absolute: 1.0e-05
  relative: 0.001
  figures: {}
  measured: null
results:
  tables:
    questions/01-cross-model:
      parser=smollm2-135m grounded:
        fresh: 78.0
        fresh.n: 100
        transfer: 78.0
        transfer.n: 100
        ood: 6.666667
        ood.n: 300
        robustness: 96.1039
        robustness.n: 99
      parser=smollm2-135m grounded (grammar=false):
        fresh: 88.0
        fresh.n: 100
        transfer: 92.0
        transfer.n: 100
        ood: 16.0
        ood.n: 300
        robustness: 94.25287
        robustness.n: 99
      parser=smollm2-135m grounded (names=false):
        fresh: 34.0
        fresh.n: 100
        transfer: 7.0
        transfer.n: 100
        ood: 5.0
        ood.n: 300
        robustness: 94.11765
        robustness.n: 99
      parser=smollm2-135m grounded (noise=false):
        fresh: 78.0
        fresh.n: 100
        transfer: 85.0
        transfer.n: 100
        ood: 13.0
        ood.n: 300
        robustness: 94.80519
        robustness.n: 99
      parser=smollm2-135m grounded (written=false):
        fresh: 77.0
        fresh.n: 100
        transfer: 81.0
        transfer.n: 100
        ood: 5.333333
        ood.n: 300
        robustness: 96.05263
        robustness.n: 99
      parser=smollm2-135m paper:
        fresh: 97.0
        fresh.n: 100
        transfer: 75.0
        transfer.n: 100
        ood: 28.33333
        ood.n: 300
        robustness: 64.58333
        robustness.n: 99
    questions/02-accuracy:
      questions=fresh; database=ade20k-explanations; parser=smollm2-135m grounded:
        fence: 78.0
        fence.n: 100
        parse: 78.0
        parse.n: 100
        execution: 78.0
        execution.n: 100
        relaxed: 78.0
        relaxed.n: 100
        partial: 0.0
        partial.n: 100
        strict: 78.0
        strict.n: 100
        nonzero: 97.0
        nonzero.n: 100
      questions=fresh; database=ade20k-explanations; parser=smollm2-135m grounded (grammar=false):
        fence: 90.0
        fence.n: 100
        parse: 90.0
        parse.n: 100
        execution: 90.0
        execution.n: 100
        relaxed: 88.0
        relaxed.n: 100
        partial: 0.0
        partial.n: 100
        strict: 88.0
        strict.n: 100
        nonzero: 97.0
        nonzero.n: 100
      questions=fresh; database=ade20k-explanations; parser=smollm2-135m grounded (names=false):
        fence: 37.0
        fence.n: 100
        parse: 37.0
        parse.n: 100
        execution: 37.0
        execution.n: 100
        relaxed: 34.0
        relaxed.n: 100
        partial: 0.0
        partial.n: 100
        strict: 33.0
        strict.n: 100
        nonzero: 97.0
        nonzero.n: 100
      questions=fresh; database=ade20k-explanations; parser=smollm2-135m grounded (noise=false):
        fence: 78.0
        fence.n: 100
        parse: 78.0
        parse.n: 100
        execution: 78.0
        execution.n: 100
        relaxed: 78.0
        relaxed.n: 100
        partial: 0.0
        partial.n: 100
        strict: 78.0
        strict.n: 100
        nonzero: 97.0
        nonzero.n: 100
      questions=fresh; database=ade20k-explanations; parser=smollm2-135m grounded (written=false):
        fence: 77.0
        fence.n: 100
        parse: 77.0
        parse.n: 100
        execution: 77.0
        execution.n: 100
        relaxed: 77.0
        relaxed.n: 100
        partial: 0.0
        partial.n: 100
        strict: 77.0
        strict.n: 100
        nonzero: 97.0
        nonzero.n: 100
      questions=fresh; database=ade20k-explanations; parser=smollm2-135m paper:
        fence: 100.0
        fence.n: 100
        parse: 100.0
        parse.n: 100
        execution: 100.0
        execution.n: 100
        relaxed: 97.0
        relaxed.n: 100
        partial: 1.0
        partial.n: 100
        strict: 97.0
        strict.n: 100
        nonzero: 97.0
        nonzero.n: 100
      questions=transfer; database=pascal-parts; parser=smollm2-135m grounded:
        fence: 78.0
        fence.n: 100
        parse: 78.0
        parse.n: 100
        execution: 78.0
        execution.n: 100
        relaxed: 78.0
        relaxed.n: 100
        partial: 0.0
        partial.n: 100
        strict: 78.0
        strict.n: 100
        nonzero: 98.0
        nonzero.n: 100
      questions=transfer; database=pascal-parts; parser=smollm2-135m grounded (grammar=false):
        fence: 92.0
        fence.n: 100
        parse: 92.0
        parse.n: 100
        execution: 92.0
        execution.n: 100
        relaxed: 92.0
        relaxed.n: 100
        partial: 0.0
        partial.n: 100
        strict: 91.0
        strict.n: 100
        nonzero: 98.0
        nonzero.n: 100
      questions=transfer; database=pascal-parts; parser=smollm2-135m grounded (names=false):
        fence: 7.0
        fence.n: 100
        parse: 7.0
        parse.n: 100
        execution: 7.0
        execution.n: 100
        relaxed: 7.0
        relaxed.n: 100
        partial: 0.0
        partial.n: 100
        strict: 7.0
        strict.n: 100
        nonzero: 98.0
        nonzero.n: 100
      questions=transfer; database=pascal-parts; parser=smollm2-135m grounded (noise=false):
        fence: 85.0
        fence.n: 100
        parse: 85.0
        parse.n: 100
        execution: 85.0
        execution.n: 100
        relaxed: 85.0
        relaxed.n: 100
        partial: 0.0
        partial.n: 100
        strict: 85.0
        strict.n: 100
        nonzero: 98.0
        nonzero.n: 100
      questions=transfer; database=pascal-parts; parser=smollm2-135m grounded (written=false):
        fence: 81.0
        fence.n: 100
        parse: 81.0
        parse.n: 100
        execution: 81.0
        execution.n: 100
        relaxed: 81.0
        relaxed.n: 100
        partial: 0.0
        partial.n: 100
        strict: 81.0
        strict.n: 100
        nonzero: 98.0
        nonzero.n: 100
      questions=transfer; database=pascal-parts; parser=smollm2-135m paper:
        fence: 100.0
        fence.n: 100
        parse: 99.0
        parse.n: 100
        execution: 99.0
        execution.n: 100
        relaxed: 75.0
        relaxed.n: 100
        partial: 2.0
        partial.n: 100
        strict: 73.0
        strict.n: 100
        nonzero: 98.0
        nonzero.n: 100
    questions/03-robustness:
      database=ade20k-explanations; parser=smollm2-135m grounded; perturbation=spelling:
        parse: 75.75758
        parse.n: 99
        execution: 75.75758
        execution.n: 99
        relaxed: 74.74747
        relaxed.n: 99
        strict: 74.74747
        strict.n: 99
        robustness: 96.1039
        robustness.n: 99
      database=ade20k-explanations; parser=smollm2-135m grounded (grammar=false); perturbation=spelling:
        parse: 85.85859
        parse.n: 99
        execution: 85.85859
        execution.n: 99
        relaxed: 82.82828
        relaxed.n: 99
        strict: 82.82828
        strict.n: 99
        robustness: 94.25287
        robustness.n: 99
      database=ade20k-explanations; parser=smollm2-135m grounded (names=false); perturbation=spelling:
        parse: 35.35354
        parse.n: 99
        execution: 35.35354
        execution.n: 99
        relaxed: 32.32323
        relaxed.n: 99
        strict: 31.31313
        strict.n: 99
        robustness: 94.11765
        robustness.n: 99
      database=ade20k-explanations; parser=smollm2-135m grounded (noise=false); perturbation=spelling:
        parse: 74.74747
        parse.n: 99
        execution: 74.74747
        execution.n: 99
        relaxed: 73.73737
        relaxed.n: 99
        strict: 73.73737
        strict.n: 99
        robustness: 94.80519
        robustness.n: 99
      database=ade20k-explanations; parser=smollm2-135m grounded (written=false); perturbation=spelling:
        parse: 74.74747
        parse.n: 99
        execution: 74.74747
        execution.n: 99
        relaxed: 73.73737
        relaxed.n: 99
        strict: 73.73737
        strict.n: 99
        robustness: 96.05263
        robustness.n: 99
      database=ade20k-explanations; parser=smollm2-135m paper; perturbation=spelling:
        parse: 100.0
        parse.n: 99
        execution: 100.0
        execution.n: 99
        relaxed: 62.62626
        relaxed.n: 99
        strict: 60.60606
        strict.n: 99
        robustness: 64.58333
        robustness.n: 99
    questions/05-ood:
      database=ade20k-explanations; part=rephrasings; parser=smollm2-135m grounded:
        execution: 9.89011
        execution.n: 182
        refused: 90.10989
        refused.n: 182
        relaxed: 9.89011
        relaxed.n: 182
        strict: 9.89011
        strict.n: 182
      database=ade20k-explanations; part=rephrasings; parser=smollm2-135m grounded (grammar=false):
        execution: 26.92308
        execution.n: 182
        refused: 73.07692
        refused.n: 182
        relaxed: 25.27473
        relaxed.n: 182
        strict: 24.72527
        strict.n: 182
      database=ade20k-explanations; part=rephrasings; parser=smollm2-135m grounded (names=false):
        execution: 9.340659
        execution.n: 182
        refused: 90.65934
        refused.n: 182
        relaxed: 7.142857
        relaxed.n: 182
        strict: 7.142857
        strict.n: 182
      database=ade20k-explanations; part=rephrasings; parser=smollm2-135m grounded (noise=false):
        execution: 21.97802
        execution.n: 182
        refused: 78.02198
        refused.n: 182
        relaxed: 20.87912
        relaxed.n: 182
        strict: 20.87912
        strict.n: 182
      database=ade20k-explanations; part=rephrasings; parser=smollm2-135m grounded (written=false):
        execution: 8.791209
        execution.n: 182
        refused: 91.20879
        refused.n: 182
        relaxed: 7.692308
        relaxed.n: 182
        strict: 7.692308
        strict.n: 182
      database=ade20k-explanations; part=rephrasings; parser=smollm2-135m paper:
        execution: 93.40659
        execution.n: 182
        refused: 0.0
        refused.n: 182
        relaxed: 46.7033
        relaxed.n: 182
        strict: 43.95604
        strict.n: 182
      database=ade20k-explanations; part=constructs; parser=smollm2-135m grounded:
        execution: 5.084746
        execution.n: 118
        refused: 94.91525
        refused.n: 118
        relaxed: 1.694915
        relaxed.n: 118
        strict: 1.694915
        strict.n: 118
      database=ade20k-explanations; part=constructs; parser=smollm2-135m grounded (grammar=false):
        execution: 8.474576
        execution.n: 118
        refused: 91.52542
        refused.n: 118
        relaxed: 1.694915
        relaxed.n: 118
        strict: 1.694915
        strict.n: 118
      database=ade20k-explanations; part=constructs; parser=smollm2-135m grounded (names=false):
        execution: 4.237288
        execution.n: 118
        refused: 95.76271
        refused.n: 118
        relaxed: 1.694915
        relaxed.n: 118
        strict: 1.694915
        strict.n: 118
      database=ade20k-explanations; part=constructs; parser=smollm2-135m grounded (noise=false):
        execution: 6.779661
        execution.n: 118
        refused: 93.22034
        refused.n: 118
        relaxed: 0.8474576
        relaxed.n: 118
        strict: 0.8474576
        strict.n: 118
      database=ade20k-explanations; part=constructs; parser=smollm2-135m grounded (written=false):
        execution: 4.237288
        execution.n: 118
        refused: 95.76271
        refused.n: 118
        relaxed: 1.694915
        relaxed.n: 118
        strict: 1.694915
        strict.n: 118
      database=ade20k-explanations; part=constructs; parser=smollm2-135m paper:
        execution: 68.64407
        execution.n: 118
        refused: 0.0
        refused.n: 118
        relaxed: 0.0
        relaxed.n: 118
        strict: 0.0
        strict.n: 118
    questions/06-ood-categories:
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m grounded:
        match: 45.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m grounded (grammar=false):
        match: 70.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m grounded (names=false):
        match: 0.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m grounded (noise=false):
        match: 50.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m grounded (written=false):
        match: 30.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m paper:
        match: 0.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m grounded:
        match: 5.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m grounded (grammar=false):
        match: 20.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m grounded (names=false):
        match: 0.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m grounded (noise=false):
        match: 20.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m grounded (written=false):
        match: 5.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m paper:
        match: 40.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m grounded:
        match: 5.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m grounded (grammar=false):
        match: 25.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m grounded (names=false):
        match: 15.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m grounded (noise=false):
        match: 20.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m grounded (written=false):
        match: 10.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m paper:
        match: 65.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m grounded:
        match: 0.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m grounded (grammar=false):
        match: 5.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m grounded (names=false):
        match: 0.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m grounded (noise=false):
        match: 0.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m grounded (written=false):
        match: 0.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m paper:
        match: 65.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m grounded:
        match: 9.52381
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m grounded (grammar=false):
        match: 38.09524
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m grounded (names=false):
        match: 4.761905
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m grounded (noise=false):
        match: 19.04762
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m grounded (written=false):
        match: 9.52381
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m paper:
        match: 38.09524
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m grounded:
        match: 0.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m grounded (grammar=false):
        match: 15.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m grounded (names=false):
        match: 5.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m grounded (noise=false):
        match: 15.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m grounded (written=false):
        match: 0.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m paper:
        match: 45.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m grounded:
        match: 0.0
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m grounded (grammar=false):
        match: 9.52381
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m grounded (names=false):
        match: 0.0
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m grounded (noise=false):
        match: 4.761905
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m grounded (written=false):
        match: 0.0
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m paper:
        match: 42.85714
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m grounded:
        match: 20.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m grounded (grammar=false):
        match: 20.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m grounded (names=false):
        match: 20.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m grounded (noise=false):
        match: 30.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m grounded (written=false):
        match: 15.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m paper:
        match: 80.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m grounded:
        match: 5.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m grounded (grammar=false):
        match: 25.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m grounded (names=false):
        match: 20.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m grounded (noise=false):
        match: 30.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m grounded (written=false):
        match: 0.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m paper:
        match: 45.0
        match.n: 20
      database=ade20k-explanations; part=constructs; category=case_expression; parser=smollm2-135m grounded:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=case_expression; parser=smollm2-135m grounded (grammar=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=case_expression; parser=smollm2-135m grounded (names=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=case_expression; parser=smollm2-135m grounded (noise=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=case_expression; parser=smollm2-135m grounded (written=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=case_expression; parser=smollm2-135m paper:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-135m grounded:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-135m grounded (grammar=false):
        match: 8.333333
        match.n: 12
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-135m grounded (names=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-135m grounded (noise=false):
        match: 8.333333
        match.n: 12
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-135m grounded (written=false):
        match: 16.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-135m paper:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=correlated_subquery; parser=smollm2-135m grounded:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=correlated_subquery; parser=smollm2-135m grounded (grammar=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=correlated_subquery; parser=smollm2-135m grounded (names=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=correlated_subquery; parser=smollm2-135m grounded (noise=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=correlated_subquery; parser=smollm2-135m grounded (written=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=correlated_subquery; parser=smollm2-135m paper:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=cross_class_difference; parser=smollm2-135m grounded:
        match: 9.090909
        match.n: 11
      ? database=ade20k-explanations; part=constructs; category=cross_class_difference; parser=smollm2-135m grounded (grammar=false)
      : match: 0.0
        match.n: 11
      database=ade20k-explanations; part=constructs; category=cross_class_difference; parser=smollm2-135m grounded (names=false):
        match: 9.090909
        match.n: 11
      database=ade20k-explanations; part=constructs; category=cross_class_difference; parser=smollm2-135m grounded (noise=false):
        match: 0.0
        match.n: 11
      ? database=ade20k-explanations; part=constructs; category=cross_class_difference; parser=smollm2-135m grounded (written=false)
      : match: 0.0
        match.n: 11
      database=ade20k-explanations; part=constructs; category=cross_class_difference; parser=smollm2-135m paper:
        match: 0.0
        match.n: 11
      database=ade20k-explanations; part=constructs; category=having_complex; parser=smollm2-135m grounded:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=having_complex; parser=smollm2-135m grounded (grammar=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=having_complex; parser=smollm2-135m grounded (names=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=having_complex; parser=smollm2-135m grounded (noise=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=having_complex; parser=smollm2-135m grounded (written=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=having_complex; parser=smollm2-135m paper:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=relative_comparison; parser=smollm2-135m grounded:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=relative_comparison; parser=smollm2-135m grounded (grammar=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=relative_comparison; parser=smollm2-135m grounded (names=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=relative_comparison; parser=smollm2-135m grounded (noise=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=relative_comparison; parser=smollm2-135m grounded (written=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=relative_comparison; parser=smollm2-135m paper:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=string_pattern; parser=smollm2-135m grounded:
        match: 0.0
        match.n: 11
      database=ade20k-explanations; part=constructs; category=string_pattern; parser=smollm2-135m grounded (grammar=false):
        match: 0.0
        match.n: 11
      database=ade20k-explanations; part=constructs; category=string_pattern; parser=smollm2-135m grounded (names=false):
        match: 0.0
        match.n: 11
      database=ade20k-explanations; part=constructs; category=string_pattern; parser=smollm2-135m grounded (noise=false):
        match: 0.0
        match.n: 11
      database=ade20k-explanations; part=constructs; category=string_pattern; parser=smollm2-135m grounded (written=false):
        match: 0.0
        match.n: 11
      database=ade20k-explanations; part=constructs; category=string_pattern; parser=smollm2-135m paper:
        match: 0.0
        match.n: 11
      database=ade20k-explanations; part=constructs; category=subquery_select; parser=smollm2-135m grounded:
        match: 8.333333
        match.n: 12
      database=ade20k-explanations; part=constructs; category=subquery_select; parser=smollm2-135m grounded (grammar=false):
        match: 8.333333
        match.n: 12
      database=ade20k-explanations; part=constructs; category=subquery_select; parser=smollm2-135m grounded (names=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=subquery_select; parser=smollm2-135m grounded (noise=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=subquery_select; parser=smollm2-135m grounded (written=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=subquery_select; parser=smollm2-135m paper:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=window_function; parser=smollm2-135m grounded:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=window_function; parser=smollm2-135m grounded (grammar=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=window_function; parser=smollm2-135m grounded (names=false):
        match: 8.333333
        match.n: 12
      database=ade20k-explanations; part=constructs; category=window_function; parser=smollm2-135m grounded (noise=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=window_function; parser=smollm2-135m grounded (written=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=window_function; parser=smollm2-135m paper:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=xor_logic; parser=smollm2-135m grounded:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=xor_logic; parser=smollm2-135m grounded (grammar=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=xor_logic; parser=smollm2-135m grounded (names=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=xor_logic; parser=smollm2-135m grounded (noise=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=xor_logic; parser=smollm2-135m grounded (written=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=xor_logic; parser=smollm2-135m paper:
        match: 0.0
        match.n: 12
    questions/07-types:
      database=ade20k-explanations; type=percent_simple; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 16
      database=ade20k-explanations; type=percent_simple; parser=smollm2-135m grounded (grammar=false):
        match: 100.0
        match.n: 16
      database=ade20k-explanations; type=percent_simple; parser=smollm2-135m grounded (names=false):
        match: 31.25
        match.n: 16
      database=ade20k-explanations; type=percent_simple; parser=smollm2-135m grounded (noise=false):
        match: 100.0
        match.n: 16
      database=ade20k-explanations; type=percent_simple; parser=smollm2-135m grounded (written=false):
        match: 93.75
        match.n: 16
      database=ade20k-explanations; type=percent_simple; parser=smollm2-135m paper:
        match: 100.0
        match.n: 16
      database=ade20k-explanations; type=cooccur; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 14
      database=ade20k-explanations; type=cooccur; parser=smollm2-135m grounded (grammar=false):
        match: 100.0
        match.n: 14
      database=ade20k-explanations; type=cooccur; parser=smollm2-135m grounded (names=false):
        match: 21.42857
        match.n: 14
      database=ade20k-explanations; type=cooccur; parser=smollm2-135m grounded (noise=false):
        match: 100.0
        match.n: 14
      database=ade20k-explanations; type=cooccur; parser=smollm2-135m grounded (written=false):
        match: 85.71429
        match.n: 14
      database=ade20k-explanations; type=cooccur; parser=smollm2-135m paper:
        match: 78.57143
        match.n: 14
      database=ade20k-explanations; type=combos; parser=smollm2-135m grounded:
        match: 62.5
        match.n: 8
      database=ade20k-explanations; type=combos; parser=smollm2-135m grounded (grammar=false):
        match: 75.0
        match.n: 8
      database=ade20k-explanations; type=combos; parser=smollm2-135m grounded (names=false):
        match: 37.5
        match.n: 8
      database=ade20k-explanations; type=combos; parser=smollm2-135m grounded (noise=false):
        match: 62.5
        match.n: 8
      database=ade20k-explanations; type=combos; parser=smollm2-135m grounded (written=false):
        match: 75.0
        match.n: 8
      database=ade20k-explanations; type=combos; parser=smollm2-135m paper:
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=percent_exclude; parser=smollm2-135m grounded:
        match: 75.0
        match.n: 8
      database=ade20k-explanations; type=percent_exclude; parser=smollm2-135m grounded (grammar=false):
        match: 87.5
        match.n: 8
      database=ade20k-explanations; type=percent_exclude; parser=smollm2-135m grounded (names=false):
        match: 0.0
        match.n: 8
      database=ade20k-explanations; type=percent_exclude; parser=smollm2-135m grounded (noise=false):
        match: 25.0
        match.n: 8
      database=ade20k-explanations; type=percent_exclude; parser=smollm2-135m grounded (written=false):
        match: 62.5
        match.n: 8
      database=ade20k-explanations; type=percent_exclude; parser=smollm2-135m paper:
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=topk_objects; parser=smollm2-135m grounded:
        match: 75.0
        match.n: 8
      database=ade20k-explanations; type=topk_objects; parser=smollm2-135m grounded (grammar=false):
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=topk_objects; parser=smollm2-135m grounded (names=false):
        match: 50.0
        match.n: 8
      database=ade20k-explanations; type=topk_objects; parser=smollm2-135m grounded (noise=false):
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=topk_objects; parser=smollm2-135m grounded (written=false):
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=topk_objects; parser=smollm2-135m paper:
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=percent_prob; parser=smollm2-135m grounded:
        match: 83.33333
        match.n: 6
      database=ade20k-explanations; type=percent_prob; parser=smollm2-135m grounded (grammar=false):
        match: 100.0
        match.n: 6
      database=ade20k-explanations; type=percent_prob; parser=smollm2-135m grounded (names=false):
        match: 16.66667
        match.n: 6
      database=ade20k-explanations; type=percent_prob; parser=smollm2-135m grounded (noise=false):
        match: 83.33333
        match.n: 6
      database=ade20k-explanations; type=percent_prob; parser=smollm2-135m grounded (written=false):
        match: 66.66667
        match.n: 6
      database=ade20k-explanations; type=percent_prob; parser=smollm2-135m paper:
        match: 100.0
        match.n: 6
      database=ade20k-explanations; type=topclass; parser=smollm2-135m grounded:
        match: 33.33333
        match.n: 6
      database=ade20k-explanations; type=topclass; parser=smollm2-135m grounded (grammar=false):
        match: 50.0
        match.n: 6
      database=ade20k-explanations; type=topclass; parser=smollm2-135m grounded (names=false):
        match: 50.0
        match.n: 6
      database=ade20k-explanations; type=topclass; parser=smollm2-135m grounded (noise=false):
        match: 50.0
        match.n: 6
      database=ade20k-explanations; type=topclass; parser=smollm2-135m grounded (written=false):
        match: 50.0
        match.n: 6
      database=ade20k-explanations; type=topclass; parser=smollm2-135m paper:
        match: 100.0
        match.n: 6
      database=ade20k-explanations; type=cross_class_comparison; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 3
      database=ade20k-explanations; type=cross_class_comparison; parser=smollm2-135m grounded (grammar=false):
        match: 100.0
        match.n: 3
      database=ade20k-explanations; type=cross_class_comparison; parser=smollm2-135m grounded (names=false):
        match: 33.33333
        match.n: 3
      database=ade20k-explanations; type=cross_class_comparison; parser=smollm2-135m grounded (noise=false):
        match: 100.0
        match.n: 3
      database=ade20k-explanations; type=cross_class_comparison; parser=smollm2-135m grounded (written=false):
        match: 100.0
        match.n: 3
      database=ade20k-explanations; type=cross_class_comparison; parser=smollm2-135m paper:
        match: 100.0
        match.n: 3
      database=ade20k-explanations; type=objects_per_image_stats; parser=smollm2-135m grounded:
        match: 33.33333
        match.n: 3
      database=ade20k-explanations; type=objects_per_image_stats; parser=smollm2-135m grounded (grammar=false):
        match: 66.66667
        match.n: 3
      database=ade20k-explanations; type=objects_per_image_stats; parser=smollm2-135m grounded (names=false):
        match: 33.33333
        match.n: 3
      database=ade20k-explanations; type=objects_per_image_stats; parser=smollm2-135m grounded (noise=false):
        match: 66.66667
        match.n: 3
      database=ade20k-explanations; type=objects_per_image_stats; parser=smollm2-135m grounded (written=false):
        match: 66.66667
        match.n: 3
      database=ade20k-explanations; type=objects_per_image_stats; parser=smollm2-135m paper:
        match: 100.0
        match.n: 3
      database=ade20k-explanations; type=set_difference; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 3
      database=ade20k-explanations; type=set_difference; parser=smollm2-135m grounded (grammar=false):
        match: 100.0
        match.n: 3
      database=ade20k-explanations; type=set_difference; parser=smollm2-135m grounded (names=false):
        match: 33.33333
        match.n: 3
      database=ade20k-explanations; type=set_difference; parser=smollm2-135m grounded (noise=false):
        match: 33.33333
        match.n: 3
      database=ade20k-explanations; type=set_difference; parser=smollm2-135m grounded (written=false):
        match: 66.66667
        match.n: 3
      database=ade20k-explanations; type=set_difference; parser=smollm2-135m paper:
        match: 100.0
        match.n: 3
      database=ade20k-explanations; type=absence_count; parser=smollm2-135m grounded:
        match: 50.0
        match.n: 2
      database=ade20k-explanations; type=absence_count; parser=smollm2-135m grounded (grammar=false):
        match: 50.0
        match.n: 2
      database=ade20k-explanations; type=absence_count; parser=smollm2-135m grounded (names=false):
        match: 50.0
        match.n: 2
      database=ade20k-explanations; type=absence_count; parser=smollm2-135m grounded (noise=false):
        match: 50.0
        match.n: 2
      database=ade20k-explanations; type=absence_count; parser=smollm2-135m grounded (written=false):
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=absence_count; parser=smollm2-135m paper:
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=class_count; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=class_count; parser=smollm2-135m grounded (grammar=false):
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=class_count; parser=smollm2-135m grounded (names=false):
        match: 50.0
        match.n: 2
      database=ade20k-explanations; type=class_count; parser=smollm2-135m grounded (noise=false):
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=class_count; parser=smollm2-135m grounded (written=false):
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=class_count; parser=smollm2-135m paper:
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=conditional_cooccur; parser=smollm2-135m grounded:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=conditional_cooccur; parser=smollm2-135m grounded (grammar=false):
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=conditional_cooccur; parser=smollm2-135m grounded (names=false):
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=conditional_cooccur; parser=smollm2-135m grounded (noise=false):
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=conditional_cooccur; parser=smollm2-135m grounded (written=false):
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=conditional_cooccur; parser=smollm2-135m paper:
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=count_distinct_objects; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=count_distinct_objects; parser=smollm2-135m grounded (grammar=false):
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=count_distinct_objects; parser=smollm2-135m grounded (names=false):
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=count_distinct_objects; parser=smollm2-135m grounded (noise=false):
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=count_distinct_objects; parser=smollm2-135m grounded (written=false):
        match: 50.0
        match.n: 2
      database=ade20k-explanations; type=count_distinct_objects; parser=smollm2-135m paper:
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=existence_check; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=existence_check; parser=smollm2-135m grounded (grammar=false):
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=existence_check; parser=smollm2-135m grounded (names=false):
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=existence_check; parser=smollm2-135m grounded (noise=false):
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=existence_check; parser=smollm2-135m grounded (written=false):
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=existence_check; parser=smollm2-135m paper:
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=images_with_exact_count; parser=smollm2-135m grounded:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=images_with_exact_count; parser=smollm2-135m grounded (grammar=false):
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=images_with_exact_count; parser=smollm2-135m grounded (names=false):
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=images_with_exact_count; parser=smollm2-135m grounded (noise=false):
        match: 50.0
        match.n: 2
      database=ade20k-explanations; type=images_with_exact_count; parser=smollm2-135m grounded (written=false):
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=images_with_exact_count; parser=smollm2-135m paper:
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=least_common; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=least_common; parser=smollm2-135m grounded (grammar=false):
        match: 50.0
        match.n: 2
      database=ade20k-explanations; type=least_common; parser=smollm2-135m grounded (names=false):
        match: 50.0
        match.n: 2
      database=ade20k-explanations; type=least_common; parser=smollm2-135m grounded (noise=false):
        match: 50.0
        match.n: 2
      database=ade20k-explanations; type=least_common; parser=smollm2-135m grounded (written=false):
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=least_common; parser=smollm2-135m paper:
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=percent_and; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=percent_and; parser=smollm2-135m grounded (grammar=false):
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=percent_and; parser=smollm2-135m grounded (names=false):
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=percent_and; parser=smollm2-135m grounded (noise=false):
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=percent_and; parser=smollm2-135m grounded (written=false):
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=percent_and; parser=smollm2-135m paper:
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=percent_or; parser=smollm2-135m grounded:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=percent_or; parser=smollm2-135m grounded (grammar=false):
        match: 50.0
        match.n: 2
      database=ade20k-explanations; type=percent_or; parser=smollm2-135m grounded (names=false):
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=percent_or; parser=smollm2-135m grounded (noise=false):
        match: 50.0
        match.n: 2
      database=ade20k-explanations; type=percent_or; parser=smollm2-135m grounded (written=false):
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=percent_or; parser=smollm2-135m paper:
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=set_intersection; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=set_intersection; parser=smollm2-135m grounded (grammar=false):
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=set_intersection; parser=smollm2-135m grounded (names=false):
        match: 50.0
        match.n: 2
      database=ade20k-explanations; type=set_intersection; parser=smollm2-135m grounded (noise=false):
        match: 50.0
        match.n: 2
      database=ade20k-explanations; type=set_intersection; parser=smollm2-135m grounded (written=false):
        match: 50.0
        match.n: 2
      database=ade20k-explanations; type=set_intersection; parser=smollm2-135m paper:
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=threshold_query; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=threshold_query; parser=smollm2-135m grounded (grammar=false):
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=threshold_query; parser=smollm2-135m grounded (names=false):
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=threshold_query; parser=smollm2-135m grounded (noise=false):
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=threshold_query; parser=smollm2-135m grounded (written=false):
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=threshold_query; parser=smollm2-135m paper:
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=all_classes; parser=smollm2-135m grounded:
        match: 0.0
        match.n: 1
      database=ade20k-explanations; type=all_classes; parser=smollm2-135m grounded (grammar=false):
        match: 100.0
        match.n: 1
      database=ade20k-explanations; type=all_classes; parser=smollm2-135m grounded (names=false):
        match: 100.0
        match.n: 1
      database=ade20k-explanations; type=all_classes; parser=smollm2-135m grounded (noise=false):
        match: 100.0
        match.n: 1
      database=ade20k-explanations; type=all_classes; parser=smollm2-135m grounded (written=false):
        match: 100.0
        match.n: 1
      database=ade20k-explanations; type=all_classes; parser=smollm2-135m paper:
        match: 100.0
        match.n: 1
      database=ade20k-explanations; type=all_objects; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 1
      database=ade20k-explanations; type=all_objects; parser=smollm2-135m grounded (grammar=false):
        match: 100.0
        match.n: 1
      database=ade20k-explanations; type=all_objects; parser=smollm2-135m grounded (names=false):
        match: 0.0
        match.n: 1
      database=ade20k-explanations; type=all_objects; parser=smollm2-135m grounded (noise=false):
        match: 0.0
        match.n: 1
      database=ade20k-explanations; type=all_objects; parser=smollm2-135m grounded (written=false):
        match: 100.0
        match.n: 1
      database=ade20k-explanations; type=all_objects; parser=smollm2-135m paper:
        match: 100.0
        match.n: 1
      database=ade20k-explanations; type=object_ratio; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 1
      database=ade20k-explanations; type=object_ratio; parser=smollm2-135m grounded (grammar=false):
        match: 100.0
        match.n: 1
      database=ade20k-explanations; type=object_ratio; parser=smollm2-135m grounded (names=false):
        match: 100.0
        match.n: 1
      database=ade20k-explanations; type=object_ratio; parser=smollm2-135m grounded (noise=false):
        match: 100.0
        match.n: 1
      database=ade20k-explanations; type=object_ratio; parser=smollm2-135m grounded (written=false):
        match: 100.0
        match.n: 1
      database=ade20k-explanations; type=object_ratio; parser=smollm2-135m paper:
        match: 100.0
        match.n: 1
    questions/09-own-questions:
      file=free-questions; database=ade20k-explanations; parser=smollm2-135m grounded:
        right: 40.41667
        right.n: 240
        answered_wrongly: 1.25
        answered_wrongly.n: 240
        refused_needlessly: 58.33333
        refused_needlessly.n: 240
        due_refusals: 100.0
        due_refusals.n: 30
      file=free-questions; database=ade20k-explanations; parser=smollm2-135m grounded (grammar=false):
        right: 50.83333
        right.n: 240
        answered_wrongly: 3.75
        answered_wrongly.n: 240
        refused_needlessly: 45.41667
        refused_needlessly.n: 240
        due_refusals: 96.66667
        due_refusals.n: 30
      file=free-questions; database=ade20k-explanations; parser=smollm2-135m grounded (names=false):
        right: 28.75
        right.n: 240
        answered_wrongly: 2.5
        answered_wrongly.n: 240
        refused_needlessly: 68.75
        refused_needlessly.n: 240
        due_refusals: 100.0
        due_refusals.n: 30
      file=free-questions; database=ade20k-explanations; parser=smollm2-135m grounded (noise=false):
        right: 50.41667
        right.n: 240
        answered_wrongly: 2.083333
        answered_wrongly.n: 240
        refused_needlessly: 47.5
        refused_needlessly.n: 240
        due_refusals: 100.0
        due_refusals.n: 30
      file=free-questions; database=ade20k-explanations; parser=smollm2-135m grounded (written=false):
        right: 33.75
        right.n: 240
        answered_wrongly: 1.666667
        answered_wrongly.n: 240
        refused_needlessly: 64.58333
        refused_needlessly.n: 240
        due_refusals: 100.0
        due_refusals.n: 30
      file=free-questions; database=ade20k-explanations; parser=smollm2-135m paper:
        right: 19.16667
        right.n: 240
        answered_wrongly: 80.83333
        answered_wrongly.n: 240
        refused_needlessly: 0.0
        refused_needlessly.n: 240
        due_refusals: 0.0
        due_refusals.n: 30
  trials:
    stage=paper:
      losses.rows: 180
      parsers.rows: 1
      losses.examples: 2172.0
      losses.learning_rate: 0.0006033333
      losses.loss: 0.1135964
      losses.validation_loss: 0.01066257
      parsers.validation_score: 93.33333
      parsers.label.length: 18.0
    stage=grounded; options=:
      losses.rows: 200
      parsers.rows: 1
      losses.examples: 1206.0
      losses.learning_rate: 0.0007035
      losses.loss: 0.9578076
      losses.validation_loss: null
      parsers.validation_score: null
      parsers.label.length: 21.0
    'stage=grounded; options=names: false':
      losses.rows: 200
      parsers.rows: 1
      losses.examples: 1206.0
      losses.learning_rate: 0.0007035
      losses.loss: 1.014412
      losses.validation_loss: null
      parsers.validation_score: null
      parsers.label.length: 21.0
    'stage=grounded; options=grammar: false':
      losses.rows: 200
      parsers.rows: 1
      losses.examples: 1206.0
      losses.learning_rate: 0.0007035
      losses.loss: 0.94445
      losses.validation_loss: null
      parsers.validation_score: null
      parsers.label.length: 21.0
    'stage=grounded; options=written: false':
      losses.rows: 200
      parsers.rows: 1
      losses.examples: 1206.0
      losses.learning_rate: 0.0007035
      losses.loss: 0.8089737
      losses.validation_loss: null
      parsers.validation_score: null
      parsers.label.length: 21.0
    'stage=grounded; options=noise: false':
      losses.rows: 200
      parsers.rows: 1
      losses.examples: 1206.0
      losses.learning_rate: 0.0007035
      losses.loss: 0.9422971
      losses.validation_loss: null
      parsers.validation_score: null
      parsers.label.length: 21.0
    ? stage=test; parser=from paper; questions=fresh; recipe=paper; options=; pairs=4320; validation_pairs=96; validation_questions=60;
      batch_size=24; learning_rate=0.0012; rank=16; dropout=0.05; quantize=true
    : answers.rows: 100
      answers.confidence: 0.8995185
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 1.0
      answers.executed: 1.0
      answers.relaxed: 0.97
      answers.partial: 0.01
      answers.strict: 0.97
      answers.sane: 1.0
      answers.trivial: 0.03
      answers.question_set.length: 5.0
      answers.type.length: 12.51
      answers.question.length: 53.86
      answers.gold.length: 107.91
      answers.parser.length: 18.0
      answers.output.length: 124.25
      answers.predicted.length: 106.25
      answers.reason.length: 0.0
      answers.answer.length: 16.0
    ? stage=test; parser=from paper; questions=spelling; recipe=paper; options=; pairs=4320; validation_pairs=96; validation_questions=60;
      batch_size=24; learning_rate=0.0012; rank=16; dropout=0.05; quantize=true
    : answers.rows: 99
      answers.confidence: 0.7604231
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 1.0
      answers.executed: 1.0
      answers.relaxed: 0.6262626
      answers.partial: 0.03030303
      answers.strict: 0.6060606
      answers.sane: 1.0
      answers.trivial: 0.03030303
      answers.question_set.length: 8.0
      answers.type.length: 12.49495
      answers.question.length: 53.94949
      answers.gold.length: 108.3535
      answers.parser.length: 18.0
      answers.output.length: 124.3636
      answers.predicted.length: 106.3636
      answers.reason.length: 0.0
      answers.answer.length: 16.0
    ? stage=test; parser=from grounded; questions=fresh; recipe=grounded; options=; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false
    : answers.rows: 100
      answers.confidence: 0.8176769
      answers.refused: 0.22
      answers.fenced: 0.78
      answers.parsed: 0.78
      answers.executed: 0.78
      answers.relaxed: 0.78
      answers.partial: 0.0
      answers.strict: 0.78
      answers.sane: 1.0
      answers.trivial: 0.03
      answers.question_set.length: 5.0
      answers.type.length: 12.51
      answers.question.length: 53.86
      answers.gold.length: 107.91
      answers.parser.length: 21.0
      answers.output.length: 15.74
      answers.predicted.length: 111.7692
      answers.reason.length: 34.15
      answers.answer.length: 16.0
    ? stage=test; parser=from grounded; questions=spelling; recipe=grounded; options=; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false
    : answers.rows: 99
      answers.confidence: 0.8035304
      answers.refused: 0.2424242
      answers.fenced: 0.7575758
      answers.parsed: 0.7575758
      answers.executed: 0.7575758
      answers.relaxed: 0.7474747
      answers.partial: 0.0
      answers.strict: 0.7474747
      answers.sane: 1.0
      answers.trivial: 0.03030303
      answers.question_set.length: 8.0
      answers.type.length: 12.49495
      answers.question.length: 53.94949
      answers.gold.length: 108.3535
      answers.parser.length: 21.0
      answers.output.length: 15.56566
      answers.predicted.length: 111.7467
      answers.reason.length: 37.18182
      answers.answer.length: 16.0
    ? 'stage=test; parser=from grounded; questions=fresh; recipe=grounded; options=names: false; pairs=2400; validation_pairs=0;
      validation_questions=0; batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 100
      answers.confidence: 0.7279884
      answers.refused: 0.63
      answers.fenced: 0.37
      answers.parsed: 0.37
      answers.executed: 0.37
      answers.relaxed: 0.34
      answers.partial: 0.0
      answers.strict: 0.33
      answers.sane: 1.0
      answers.trivial: 0.03
      answers.question_set.length: 5.0
      answers.type.length: 12.51
      answers.question.length: 53.86
      answers.gold.length: 107.91
      answers.parser.length: 21.0
      answers.output.length: 27.76
      answers.predicted.length: 104.4865
      answers.reason.length: 57.02
      answers.answer.length: 16.0
    ? 'stage=test; parser=from grounded; questions=spelling; recipe=grounded; options=names: false; pairs=2400; validation_pairs=0;
      validation_questions=0; batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 99
      answers.confidence: 0.7066423
      answers.refused: 0.6464646
      answers.fenced: 0.3535354
      answers.parsed: 0.3535354
      answers.executed: 0.3535354
      answers.relaxed: 0.3232323
      answers.partial: 0.0
      answers.strict: 0.3131313
      answers.sane: 1.0
      answers.trivial: 0.03030303
      answers.question_set.length: 8.0
      answers.type.length: 12.49495
      answers.question.length: 53.94949
      answers.gold.length: 108.3535
      answers.parser.length: 21.0
      answers.output.length: 27.75758
      answers.predicted.length: 106.1143
      answers.reason.length: 59.36364
      answers.answer.length: 16.0
    ? 'stage=test; parser=from grounded; questions=fresh; recipe=grounded; options=grammar: false; pairs=2400; validation_pairs=0;
      validation_questions=0; batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 100
      answers.confidence: 0.8629725
      answers.refused: 0.1
      answers.fenced: 0.9
      answers.parsed: 0.9
      answers.executed: 0.9
      answers.relaxed: 0.88
      answers.partial: 0.0
      answers.strict: 0.88
      answers.sane: 1.0
      answers.trivial: 0.03
      answers.question_set.length: 5.0
      answers.type.length: 12.51
      answers.question.length: 53.86
      answers.gold.length: 107.91
      answers.parser.length: 21.0
      answers.output.length: 15.75
      answers.predicted.length: 109.0556
      answers.reason.length: 15.49
      answers.answer.length: 16.0
    ? 'stage=test; parser=from grounded; questions=spelling; recipe=grounded; options=grammar: false; pairs=2400; validation_pairs=0;
      validation_questions=0; batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 99
      answers.confidence: 0.8386025
      answers.refused: 0.1414141
      answers.fenced: 0.8585859
      answers.parsed: 0.8585859
      answers.executed: 0.8585859
      answers.relaxed: 0.8282828
      answers.partial: 0.0
      answers.strict: 0.8282828
      answers.sane: 1.0
      answers.trivial: 0.03030303
      answers.question_set.length: 8.0
      answers.type.length: 12.49495
      answers.question.length: 53.94949
      answers.gold.length: 108.3535
      answers.parser.length: 21.0
      answers.output.length: 15.85859
      answers.predicted.length: 108.5176
      answers.reason.length: 21.72727
      answers.answer.length: 16.0
    ? 'stage=test; parser=from grounded; questions=fresh; recipe=grounded; options=written: false; pairs=2400; validation_pairs=0;
      validation_questions=0; batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 100
      answers.confidence: 0.8828757
      answers.refused: 0.23
      answers.fenced: 0.77
      answers.parsed: 0.77
      answers.executed: 0.77
      answers.relaxed: 0.77
      answers.partial: 0.0
      answers.strict: 0.77
      answers.sane: 1.0
      answers.trivial: 0.03
      answers.question_set.length: 5.0
      answers.type.length: 12.51
      answers.question.length: 53.86
      answers.gold.length: 107.91
      answers.parser.length: 21.0
      answers.output.length: 15.66
      answers.predicted.length: 109.8961
      answers.reason.length: 35.62
      answers.answer.length: 16.0
    ? 'stage=test; parser=from grounded; questions=spelling; recipe=grounded; options=written: false; pairs=2400; validation_pairs=0;
      validation_questions=0; batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 99
      answers.confidence: 0.8650064
      answers.refused: 0.2525253
      answers.fenced: 0.7474747
      answers.parsed: 0.7474747
      answers.executed: 0.7474747
      answers.relaxed: 0.7373737
      answers.partial: 0.0
      answers.strict: 0.7373737
      answers.sane: 1.0
      answers.trivial: 0.03030303
      answers.question_set.length: 8.0
      answers.type.length: 12.49495
      answers.question.length: 53.94949
      answers.gold.length: 108.3535
      answers.parser.length: 21.0
      answers.output.length: 15.63636
      answers.predicted.length: 109.7973
      answers.reason.length: 38.70707
      answers.answer.length: 16.0
    ? 'stage=test; parser=from grounded; questions=fresh; recipe=grounded; options=noise: false; pairs=2400; validation_pairs=0;
      validation_questions=0; batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 100
      answers.confidence: 0.8101445
      answers.refused: 0.22
      answers.fenced: 0.78
      answers.parsed: 0.78
      answers.executed: 0.78
      answers.relaxed: 0.78
      answers.partial: 0.0
      answers.strict: 0.78
      answers.sane: 1.0
      answers.trivial: 0.03
      answers.question_set.length: 5.0
      answers.type.length: 12.51
      answers.question.length: 53.86
      answers.gold.length: 107.91
      answers.parser.length: 21.0
      answers.output.length: 15.51
      answers.predicted.length: 108.9103
      answers.reason.length: 33.99
      answers.answer.length: 16.0
    ? 'stage=test; parser=from grounded; questions=spelling; recipe=grounded; options=noise: false; pairs=2400; validation_pairs=0;
      validation_questions=0; batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 99
      answers.confidence: 0.7882502
      answers.refused: 0.2525253
      answers.fenced: 0.7474747
      answers.parsed: 0.7474747
      answers.executed: 0.7474747
      answers.relaxed: 0.7373737
      answers.partial: 0.0
      answers.strict: 0.7373737
      answers.sane: 1.0
      answers.trivial: 0.03030303
      answers.question_set.length: 8.0
      answers.type.length: 12.49495
      answers.question.length: 53.94949
      answers.gold.length: 108.3535
      answers.parser.length: 21.0
      answers.output.length: 15.55556
      answers.predicted.length: 109.0405
      answers.reason.length: 38.91919
      answers.answer.length: 16.0
    ? stage=ood; parser=from paper; recipe=paper; options=; pairs=4320; validation_pairs=96; validation_questions=60; batch_size=24;
      learning_rate=0.0012; rank=16; dropout=0.05; quantize=true
    : answers.rows: 300
      answers.confidence: 0.4891917
      answers.refused: 0.0
      answers.fenced: 0.9966667
      answers.parsed: 0.9733333
      answers.executed: 0.8366667
      answers.relaxed: 0.2833333
      answers.partial: 0.03
      answers.strict: 0.2666667
      answers.sane: 0.9960159
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 18.0
      answers.output.length: 123.6533
      answers.predicted.length: 103.9699
      answers.reason.length: 14.45
      answers.answer.length: 16.0
    ? stage=ood; parser=from grounded; recipe=grounded; options=; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false
    : answers.rows: 300
      answers.confidence: 0.3896048
      answers.refused: 0.92
      answers.fenced: 0.08
      answers.parsed: 0.08
      answers.executed: 0.08
      answers.relaxed: 0.06666667
      answers.partial: 0.01
      answers.strict: 0.06666667
      answers.sane: 1.0
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 21.0
      answers.output.length: 18.18
      answers.predicted.length: 102.5833
      answers.reason.length: 141.6033
      answers.answer.length: 16.0
    ? 'stage=ood; parser=from grounded; recipe=grounded; options=names: false; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 300
      answers.confidence: 0.2748158
      answers.refused: 0.9266667
      answers.fenced: 0.07333333
      answers.parsed: 0.07333333
      answers.executed: 0.07333333
      answers.relaxed: 0.05
      answers.partial: 0.006666667
      answers.strict: 0.05
      answers.sane: 1.0
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 21.0
      answers.output.length: 29.35
      answers.predicted.length: 107.1364
      answers.reason.length: 116.73
      answers.answer.length: 16.0
    ? 'stage=ood; parser=from grounded; recipe=grounded; options=grammar: false; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 300
      answers.confidence: 0.3984903
      answers.refused: 0.8033333
      answers.fenced: 0.1966667
      answers.parsed: 0.1966667
      answers.executed: 0.1966667
      answers.relaxed: 0.16
      answers.partial: 0.01333333
      answers.strict: 0.1566667
      answers.sane: 1.0
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 21.0
      answers.output.length: 18.40667
      answers.predicted.length: 100.0
      answers.reason.length: 123.75
      answers.answer.length: 16.0
    ? 'stage=ood; parser=from grounded; recipe=grounded; options=written: false; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 300
      answers.confidence: 0.4026485
      answers.refused: 0.93
      answers.fenced: 0.07
      answers.parsed: 0.07
      answers.executed: 0.07
      answers.relaxed: 0.05333333
      answers.partial: 0.006666667
      answers.strict: 0.05333333
      answers.sane: 1.0
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 21.0
      answers.output.length: 17.99667
      answers.predicted.length: 114.619
      answers.reason.length: 142.6467
      answers.answer.length: 16.0
    ? 'stage=ood; parser=from grounded; recipe=grounded; options=noise: false; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 300
      answers.confidence: 0.3707012
      answers.refused: 0.84
      answers.fenced: 0.16
      answers.parsed: 0.16
      answers.executed: 0.16
      answers.relaxed: 0.13
      answers.partial: 0.01666667
      answers.strict: 0.13
      answers.sane: 1.0
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 21.0
      answers.output.length: 18.32667
      answers.predicted.length: 104.5833
      answers.reason.length: 130.7033
      answers.answer.length: 16.0
    ? stage=transfer; parser=from paper; recipe=paper; options=; pairs=4320; validation_pairs=96; validation_questions=60;
      batch_size=24; learning_rate=0.0012; rank=16; dropout=0.05; quantize=true
    : answers.rows: 100
      answers.confidence: 0.6129449
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 0.99
      answers.executed: 0.99
      answers.relaxed: 0.75
      answers.partial: 0.02
      answers.strict: 0.73
      answers.sane: 1.0
      answers.trivial: 0.02
      answers.question_set.length: 8.0
      answers.type.length: 12.51
      answers.question.length: 56.7
      answers.gold.length: 108.83
      answers.parser.length: 18.0
      answers.output.length: 127.23
      answers.predicted.length: 109.23
      answers.reason.length: 0.83
      answers.answer.length: 16.0
    ? stage=transfer; parser=from grounded; recipe=grounded; options=; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false
    : answers.rows: 100
      answers.confidence: 0.8225126
      answers.refused: 0.22
      answers.fenced: 0.78
      answers.parsed: 0.78
      answers.executed: 0.78
      answers.relaxed: 0.78
      answers.partial: 0.0
      answers.strict: 0.78
      answers.sane: 1.0
      answers.trivial: 0.02
      answers.question_set.length: 8.0
      answers.type.length: 12.51
      answers.question.length: 56.7
      answers.gold.length: 108.83
      answers.parser.length: 21.0
      answers.output.length: 15.45
      answers.predicted.length: 112.9744
      answers.reason.length: 33.73
      answers.answer.length: 16.0
    ? 'stage=transfer; parser=from grounded; recipe=grounded; options=names: false; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 100
      answers.confidence: 0.3013815
      answers.refused: 0.93
      answers.fenced: 0.07
      answers.parsed: 0.07
      answers.executed: 0.07
      answers.relaxed: 0.07
      answers.partial: 0.0
      answers.strict: 0.07
      answers.sane: 1.0
      answers.trivial: 0.02
      answers.question_set.length: 8.0
      answers.type.length: 12.51
      answers.question.length: 56.7
      answers.gold.length: 108.83
      answers.parser.length: 21.0
      answers.output.length: 24.77
      answers.predicted.length: 118.8571
      answers.reason.length: 106.04
      answers.answer.length: 16.0
    ? 'stage=transfer; parser=from grounded; recipe=grounded; options=grammar: false; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 100
      answers.confidence: 0.8604018
      answers.refused: 0.08
      answers.fenced: 0.92
      answers.parsed: 0.92
      answers.executed: 0.92
      answers.relaxed: 0.92
      answers.partial: 0.0
      answers.strict: 0.91
      answers.sane: 1.0
      answers.trivial: 0.02
      answers.question_set.length: 8.0
      answers.type.length: 12.51
      answers.question.length: 56.7
      answers.gold.length: 108.83
      answers.parser.length: 21.0
      answers.output.length: 15.54
      answers.predicted.length: 110.5
      answers.reason.length: 12.5
      answers.answer.length: 16.0
    ? 'stage=transfer; parser=from grounded; recipe=grounded; options=written: false; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 100
      answers.confidence: 0.9046216
      answers.refused: 0.19
      answers.fenced: 0.81
      answers.parsed: 0.81
      answers.executed: 0.81
      answers.relaxed: 0.81
      answers.partial: 0.0
      answers.strict: 0.81
      answers.sane: 1.0
      answers.trivial: 0.02
      answers.question_set.length: 8.0
      answers.type.length: 12.51
      answers.question.length: 56.7
      answers.gold.length: 108.83
      answers.parser.length: 21.0
      answers.output.length: 15.46
      answers.predicted.length: 113.1111
      answers.reason.length: 29.54
      answers.answer.length: 16.0
    ? 'stage=transfer; parser=from grounded; recipe=grounded; options=noise: false; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 100
      answers.confidence: 0.8201616
      answers.refused: 0.15
      answers.fenced: 0.85
      answers.parsed: 0.85
      answers.executed: 0.85
      answers.relaxed: 0.85
      answers.partial: 0.0
      answers.strict: 0.85
      answers.sane: 1.0
      answers.trivial: 0.02
      answers.question_set.length: 8.0
      answers.type.length: 12.51
      answers.question.length: 56.7
      answers.gold.length: 108.83
      answers.parser.length: 21.0
      answers.output.length: 15.5
      answers.predicted.length: 109.5529
      answers.reason.length: 23.42
      answers.answer.length: 16.0
    ? stage=free; parser=from paper; recipe=paper; options=; pairs=4320; validation_pairs=96; validation_questions=60; batch_size=24;
      learning_rate=0.0012; rank=16; dropout=0.05; quantize=true
    : answers.rows: 240
      answers.confidence: 0.51676
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 0.9833333
      answers.executed: 0.9041667
      answers.relaxed: 0.2375
      answers.partial: 0.02916667
      answers.strict: 0.1916667
      answers.sane: 1.0
      answers.trivial: 0.00952381
      answers.question_set.length: 4.0
      answers.type.length: 11.40417
      answers.question.length: 59.9875
      answers.gold.length: 88.84167
      answers.parser.length: 18.0
      answers.output.length: 111.825
      answers.predicted.length: 93.825
      answers.reason.length: 8.9
      answers.answer.length: 16.0
    ? stage=free; parser=from grounded; recipe=grounded; options=; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false
    : answers.rows: 240
      answers.confidence: 0.548929
      answers.refused: 0.7083333
      answers.fenced: 0.2916667
      answers.parsed: 0.2916667
      answers.executed: 0.2916667
      answers.relaxed: 0.4083333
      answers.partial: 0.004166667
      answers.strict: 0.4041667
      answers.sane: 1.0
      answers.trivial: 0.00952381
      answers.question_set.length: 4.0
      answers.type.length: 11.40417
      answers.question.length: 59.9875
      answers.gold.length: 88.84167
      answers.parser.length: 21.0
      answers.output.length: 16.2
      answers.predicted.length: 96.7
      answers.reason.length: 102.1167
      answers.answer.length: 16.0
    ? 'stage=free; parser=from grounded; recipe=grounded; options=names: false; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 240
      answers.confidence: 0.452793
      answers.refused: 0.8125
      answers.fenced: 0.1875
      answers.parsed: 0.1875
      answers.executed: 0.1875
      answers.relaxed: 0.2958333
      answers.partial: 0.004166667
      answers.strict: 0.2875
      answers.sane: 1.0
      answers.trivial: 0.00952381
      answers.question_set.length: 4.0
      answers.type.length: 11.40417
      answers.question.length: 59.9875
      answers.gold.length: 88.84167
      answers.parser.length: 21.0
      answers.output.length: 25.37083
      answers.predicted.length: 106.2889
      answers.reason.length: 97.67083
      answers.answer.length: 16.0
    ? 'stage=free; parser=from grounded; recipe=grounded; options=grammar: false; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 240
      answers.confidence: 0.556252
      answers.refused: 0.575
      answers.fenced: 0.425
      answers.parsed: 0.425
      answers.executed: 0.425
      answers.relaxed: 0.5083333
      answers.partial: 0.004166667
      answers.strict: 0.5083333
      answers.sane: 1.0
      answers.trivial: 0.00952381
      answers.question_set.length: 4.0
      answers.type.length: 11.40417
      answers.question.length: 59.9875
      answers.gold.length: 88.84167
      answers.parser.length: 21.0
      answers.output.length: 16.85
      answers.predicted.length: 96.06863
      answers.reason.length: 84.6125
      answers.answer.length: 16.0
    ? 'stage=free; parser=from grounded; recipe=grounded; options=written: false; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 240
      answers.confidence: 0.5713176
      answers.refused: 0.7708333
      answers.fenced: 0.2291667
      answers.parsed: 0.2291667
      answers.executed: 0.2291667
      answers.relaxed: 0.3416667
      answers.partial: 0.0
      answers.strict: 0.3375
      answers.sane: 1.0
      answers.trivial: 0.00952381
      answers.question_set.length: 4.0
      answers.type.length: 11.40417
      answers.question.length: 59.9875
      answers.gold.length: 88.84167
      answers.parser.length: 21.0
      answers.output.length: 16.17917
      answers.predicted.length: 101.3455
      answers.reason.length: 114.3833
      answers.answer.length: 16.0
    ? 'stage=free; parser=from grounded; recipe=grounded; options=noise: false; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 240
      answers.confidence: 0.5441123
      answers.refused: 0.6
      answers.fenced: 0.4
      answers.parsed: 0.4
      answers.executed: 0.4
      answers.relaxed: 0.5041667
      answers.partial: 0.004166667
      answers.strict: 0.5041667
      answers.sane: 1.0
      answers.trivial: 0.00952381
      answers.question_set.length: 4.0
      answers.type.length: 11.40417
      answers.question.length: 59.9875
      answers.gold.length: 88.84167
      answers.parser.length: 21.0
      answers.output.length: 16.7875
      answers.predicted.length: 101.8542
      answers.reason.length: 90.25
      answers.answer.length: 16.0
