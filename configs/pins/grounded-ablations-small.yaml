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
    commit: 1e16d41bb51f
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
    questions/_questions: bc4755db4f56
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
        fresh: 81.0
        fresh.n: 100
        transfer: 81.0
        transfer.n: 100
        ood: 23.33333
        ood.n: 300
        robustness: 97.5
        robustness.n: 99
      parser=smollm2-135m grounded (grammar=false):
        fresh: 76.0
        fresh.n: 100
        transfer: 74.0
        transfer.n: 100
        ood: 18.33333
        ood.n: 300
        robustness: 94.66667
        robustness.n: 99
      parser=smollm2-135m grounded (names=false):
        fresh: 27.0
        fresh.n: 100
        transfer: 4.0
        transfer.n: 100
        ood: 7.666667
        ood.n: 300
        robustness: 92.59259
        robustness.n: 99
      parser=smollm2-135m grounded (noise=false):
        fresh: 83.0
        fresh.n: 100
        transfer: 80.0
        transfer.n: 100
        ood: 18.0
        ood.n: 300
        robustness: 95.12195
        robustness.n: 99
      parser=smollm2-135m grounded (written=false):
        fresh: 84.0
        fresh.n: 100
        transfer: 85.0
        transfer.n: 100
        ood: 8.0
        ood.n: 300
        robustness: 96.38554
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
        nonzero: 97.0
        nonzero.n: 100
      questions=fresh; database=ade20k-explanations; parser=smollm2-135m grounded (grammar=false):
        fence: 76.0
        fence.n: 100
        parse: 76.0
        parse.n: 100
        execution: 76.0
        execution.n: 100
        relaxed: 76.0
        relaxed.n: 100
        partial: 0.0
        partial.n: 100
        strict: 76.0
        strict.n: 100
        nonzero: 97.0
        nonzero.n: 100
      questions=fresh; database=ade20k-explanations; parser=smollm2-135m grounded (names=false):
        fence: 29.0
        fence.n: 100
        parse: 29.0
        parse.n: 100
        execution: 29.0
        execution.n: 100
        relaxed: 27.0
        relaxed.n: 100
        partial: 0.0
        partial.n: 100
        strict: 27.0
        strict.n: 100
        nonzero: 97.0
        nonzero.n: 100
      questions=fresh; database=ade20k-explanations; parser=smollm2-135m grounded (noise=false):
        fence: 83.0
        fence.n: 100
        parse: 83.0
        parse.n: 100
        execution: 83.0
        execution.n: 100
        relaxed: 83.0
        relaxed.n: 100
        partial: 0.0
        partial.n: 100
        strict: 83.0
        strict.n: 100
        nonzero: 97.0
        nonzero.n: 100
      questions=fresh; database=ade20k-explanations; parser=smollm2-135m grounded (written=false):
        fence: 84.0
        fence.n: 100
        parse: 84.0
        parse.n: 100
        execution: 84.0
        execution.n: 100
        relaxed: 84.0
        relaxed.n: 100
        partial: 0.0
        partial.n: 100
        strict: 84.0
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
      questions=transfer; database=pascal-parts; parser=smollm2-135m grounded (grammar=false):
        fence: 74.0
        fence.n: 100
        parse: 74.0
        parse.n: 100
        execution: 74.0
        execution.n: 100
        relaxed: 74.0
        relaxed.n: 100
        partial: 0.0
        partial.n: 100
        strict: 74.0
        strict.n: 100
        nonzero: 98.0
        nonzero.n: 100
      questions=transfer; database=pascal-parts; parser=smollm2-135m grounded (names=false):
        fence: 5.0
        fence.n: 100
        parse: 5.0
        parse.n: 100
        execution: 5.0
        execution.n: 100
        relaxed: 4.0
        relaxed.n: 100
        partial: 1.0
        partial.n: 100
        strict: 4.0
        strict.n: 100
        nonzero: 98.0
        nonzero.n: 100
      questions=transfer; database=pascal-parts; parser=smollm2-135m grounded (noise=false):
        fence: 80.0
        fence.n: 100
        parse: 80.0
        parse.n: 100
        execution: 80.0
        execution.n: 100
        relaxed: 80.0
        relaxed.n: 100
        partial: 0.0
        partial.n: 100
        strict: 80.0
        strict.n: 100
        nonzero: 98.0
        nonzero.n: 100
      questions=transfer; database=pascal-parts; parser=smollm2-135m grounded (written=false):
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
        parse: 79.79798
        parse.n: 99
        execution: 79.79798
        execution.n: 99
        relaxed: 78.78788
        relaxed.n: 99
        strict: 78.78788
        strict.n: 99
        robustness: 97.5
        robustness.n: 99
      database=ade20k-explanations; parser=smollm2-135m grounded (grammar=false); perturbation=spelling:
        parse: 72.72727
        parse.n: 99
        execution: 72.72727
        execution.n: 99
        relaxed: 71.71717
        relaxed.n: 99
        strict: 71.71717
        strict.n: 99
        robustness: 94.66667
        robustness.n: 99
      database=ade20k-explanations; parser=smollm2-135m grounded (names=false); perturbation=spelling:
        parse: 27.27273
        parse.n: 99
        execution: 27.27273
        execution.n: 99
        relaxed: 25.25253
        relaxed.n: 99
        strict: 25.25253
        strict.n: 99
        robustness: 92.59259
        robustness.n: 99
      database=ade20k-explanations; parser=smollm2-135m grounded (noise=false); perturbation=spelling:
        parse: 79.79798
        parse.n: 99
        execution: 79.79798
        execution.n: 99
        relaxed: 78.78788
        relaxed.n: 99
        strict: 78.78788
        strict.n: 99
        robustness: 95.12195
        robustness.n: 99
      database=ade20k-explanations; parser=smollm2-135m grounded (written=false); perturbation=spelling:
        parse: 82.82828
        parse.n: 99
        execution: 82.82828
        execution.n: 99
        relaxed: 80.80808
        relaxed.n: 99
        strict: 80.80808
        strict.n: 99
        robustness: 96.38554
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
        execution: 42.30769
        execution.n: 182
        refused: 57.69231
        refused.n: 182
        relaxed: 37.36264
        relaxed.n: 182
        strict: 37.36264
        strict.n: 182
      database=ade20k-explanations; part=rephrasings; parser=smollm2-135m grounded (grammar=false):
        execution: 33.51648
        execution.n: 182
        refused: 66.48352
        refused.n: 182
        relaxed: 29.67033
        relaxed.n: 182
        strict: 29.67033
        strict.n: 182
      database=ade20k-explanations; part=rephrasings; parser=smollm2-135m grounded (names=false):
        execution: 14.28571
        execution.n: 182
        refused: 85.71429
        refused.n: 182
        relaxed: 12.63736
        relaxed.n: 182
        strict: 12.63736
        strict.n: 182
      database=ade20k-explanations; part=rephrasings; parser=smollm2-135m grounded (noise=false):
        execution: 31.31868
        execution.n: 182
        refused: 68.68132
        refused.n: 182
        relaxed: 29.12088
        relaxed.n: 182
        strict: 29.12088
        strict.n: 182
      database=ade20k-explanations; part=rephrasings; parser=smollm2-135m grounded (written=false):
        execution: 14.28571
        execution.n: 182
        refused: 85.71429
        refused.n: 182
        relaxed: 13.18681
        relaxed.n: 182
        strict: 13.18681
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
        execution: 7.627119
        execution.n: 118
        refused: 92.37288
        refused.n: 118
        relaxed: 1.694915
        relaxed.n: 118
        strict: 1.694915
        strict.n: 118
      database=ade20k-explanations; part=constructs; parser=smollm2-135m grounded (grammar=false):
        execution: 6.779661
        execution.n: 118
        refused: 93.22034
        refused.n: 118
        relaxed: 0.8474576
        relaxed.n: 118
        strict: 0.8474576
        strict.n: 118
      database=ade20k-explanations; part=constructs; parser=smollm2-135m grounded (names=false):
        execution: 3.389831
        execution.n: 118
        refused: 96.61017
        refused.n: 118
        relaxed: 0.0
        relaxed.n: 118
        strict: 0.0
        strict.n: 118
      database=ade20k-explanations; part=constructs; parser=smollm2-135m grounded (noise=false):
        execution: 7.627119
        execution.n: 118
        refused: 92.37288
        refused.n: 118
        relaxed: 0.8474576
        relaxed.n: 118
        strict: 0.8474576
        strict.n: 118
      database=ade20k-explanations; part=constructs; parser=smollm2-135m grounded (written=false):
        execution: 5.084746
        execution.n: 118
        refused: 94.91525
        refused.n: 118
        relaxed: 0.0
        relaxed.n: 118
        strict: 0.0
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
        match: 70.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m grounded (grammar=false):
        match: 50.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m grounded (names=false):
        match: 0.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m grounded (noise=false):
        match: 65.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m grounded (written=false):
        match: 45.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m paper:
        match: 0.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m grounded:
        match: 30.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m grounded (grammar=false):
        match: 30.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m grounded (names=false):
        match: 10.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m grounded (noise=false):
        match: 25.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m grounded (written=false):
        match: 10.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m paper:
        match: 40.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m grounded:
        match: 40.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m grounded (grammar=false):
        match: 30.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m grounded (names=false):
        match: 20.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m grounded (noise=false):
        match: 25.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m grounded (written=false):
        match: 10.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m paper:
        match: 65.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m grounded:
        match: 25.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m grounded (grammar=false):
        match: 20.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m grounded (names=false):
        match: 10.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m grounded (noise=false):
        match: 15.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m grounded (written=false):
        match: 0.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m paper:
        match: 65.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m grounded:
        match: 57.14286
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m grounded (grammar=false):
        match: 47.61905
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m grounded (names=false):
        match: 4.761905
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m grounded (noise=false):
        match: 47.61905
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m grounded (written=false):
        match: 14.28571
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m paper:
        match: 38.09524
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m grounded:
        match: 20.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m grounded (grammar=false):
        match: 15.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m grounded (names=false):
        match: 10.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m grounded (noise=false):
        match: 10.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m grounded (written=false):
        match: 0.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m paper:
        match: 45.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m grounded:
        match: 19.04762
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m grounded (grammar=false):
        match: 23.80952
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m grounded (names=false):
        match: 9.52381
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m grounded (noise=false):
        match: 19.04762
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m grounded (written=false):
        match: 4.761905
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m paper:
        match: 42.85714
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m grounded:
        match: 35.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m grounded (grammar=false):
        match: 20.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m grounded (names=false):
        match: 25.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m grounded (noise=false):
        match: 30.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m grounded (written=false):
        match: 30.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m paper:
        match: 80.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m grounded:
        match: 40.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m grounded (grammar=false):
        match: 30.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m grounded (names=false):
        match: 25.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m grounded (noise=false):
        match: 25.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m grounded (written=false):
        match: 5.0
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
        match: 8.333333
        match.n: 12
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-135m grounded (grammar=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-135m grounded (names=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-135m grounded (noise=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-135m grounded (written=false):
        match: 0.0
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
        match: 0.0
        match.n: 11
      database=ade20k-explanations; part=constructs; category=cross_class_difference; parser=smollm2-135m grounded (noise=false):
        match: 9.090909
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
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=subquery_select; parser=smollm2-135m grounded (grammar=false):
        match: 0.0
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
        match: 8.333333
        match.n: 12
      database=ade20k-explanations; part=constructs; category=window_function; parser=smollm2-135m grounded (names=false):
        match: 0.0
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
        match: 25.0
        match.n: 16
      database=ade20k-explanations; type=percent_simple; parser=smollm2-135m grounded (noise=false):
        match: 100.0
        match.n: 16
      database=ade20k-explanations; type=percent_simple; parser=smollm2-135m grounded (written=false):
        match: 100.0
        match.n: 16
      database=ade20k-explanations; type=percent_simple; parser=smollm2-135m paper:
        match: 100.0
        match.n: 16
      database=ade20k-explanations; type=cooccur; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 14
      database=ade20k-explanations; type=cooccur; parser=smollm2-135m grounded (grammar=false):
        match: 85.71429
        match.n: 14
      database=ade20k-explanations; type=cooccur; parser=smollm2-135m grounded (names=false):
        match: 0.0
        match.n: 14
      database=ade20k-explanations; type=cooccur; parser=smollm2-135m grounded (noise=false):
        match: 100.0
        match.n: 14
      database=ade20k-explanations; type=cooccur; parser=smollm2-135m grounded (written=false):
        match: 100.0
        match.n: 14
      database=ade20k-explanations; type=cooccur; parser=smollm2-135m paper:
        match: 78.57143
        match.n: 14
      database=ade20k-explanations; type=combos; parser=smollm2-135m grounded:
        match: 50.0
        match.n: 8
      database=ade20k-explanations; type=combos; parser=smollm2-135m grounded (grammar=false):
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=combos; parser=smollm2-135m grounded (names=false):
        match: 25.0
        match.n: 8
      database=ade20k-explanations; type=combos; parser=smollm2-135m grounded (noise=false):
        match: 62.5
        match.n: 8
      database=ade20k-explanations; type=combos; parser=smollm2-135m grounded (written=false):
        match: 87.5
        match.n: 8
      database=ade20k-explanations; type=combos; parser=smollm2-135m paper:
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=percent_exclude; parser=smollm2-135m grounded:
        match: 50.0
        match.n: 8
      database=ade20k-explanations; type=percent_exclude; parser=smollm2-135m grounded (grammar=false):
        match: 0.0
        match.n: 8
      database=ade20k-explanations; type=percent_exclude; parser=smollm2-135m grounded (names=false):
        match: 0.0
        match.n: 8
      database=ade20k-explanations; type=percent_exclude; parser=smollm2-135m grounded (noise=false):
        match: 75.0
        match.n: 8
      database=ade20k-explanations; type=percent_exclude; parser=smollm2-135m grounded (written=false):
        match: 87.5
        match.n: 8
      database=ade20k-explanations; type=percent_exclude; parser=smollm2-135m paper:
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=topk_objects; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=topk_objects; parser=smollm2-135m grounded (grammar=false):
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=topk_objects; parser=smollm2-135m grounded (names=false):
        match: 50.0
        match.n: 8
      database=ade20k-explanations; type=topk_objects; parser=smollm2-135m grounded (noise=false):
        match: 87.5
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
        match: 83.33333
        match.n: 6
      database=ade20k-explanations; type=percent_prob; parser=smollm2-135m grounded (names=false):
        match: 0.0
        match.n: 6
      database=ade20k-explanations; type=percent_prob; parser=smollm2-135m grounded (noise=false):
        match: 50.0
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
        match: 33.33333
        match.n: 6
      database=ade20k-explanations; type=topclass; parser=smollm2-135m paper:
        match: 100.0
        match.n: 6
      database=ade20k-explanations; type=cross_class_comparison; parser=smollm2-135m grounded:
        match: 66.66667
        match.n: 3
      database=ade20k-explanations; type=cross_class_comparison; parser=smollm2-135m grounded (grammar=false):
        match: 66.66667
        match.n: 3
      database=ade20k-explanations; type=cross_class_comparison; parser=smollm2-135m grounded (names=false):
        match: 33.33333
        match.n: 3
      database=ade20k-explanations; type=cross_class_comparison; parser=smollm2-135m grounded (noise=false):
        match: 100.0
        match.n: 3
      database=ade20k-explanations; type=cross_class_comparison; parser=smollm2-135m grounded (written=false):
        match: 66.66667
        match.n: 3
      database=ade20k-explanations; type=cross_class_comparison; parser=smollm2-135m paper:
        match: 100.0
        match.n: 3
      database=ade20k-explanations; type=objects_per_image_stats; parser=smollm2-135m grounded:
        match: 66.66667
        match.n: 3
      database=ade20k-explanations; type=objects_per_image_stats; parser=smollm2-135m grounded (grammar=false):
        match: 66.66667
        match.n: 3
      database=ade20k-explanations; type=objects_per_image_stats; parser=smollm2-135m grounded (names=false):
        match: 0.0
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
        match: 66.66667
        match.n: 3
      database=ade20k-explanations; type=set_difference; parser=smollm2-135m grounded (grammar=false):
        match: 33.33333
        match.n: 3
      database=ade20k-explanations; type=set_difference; parser=smollm2-135m grounded (names=false):
        match: 66.66667
        match.n: 3
      database=ade20k-explanations; type=set_difference; parser=smollm2-135m grounded (noise=false):
        match: 100.0
        match.n: 3
      database=ade20k-explanations; type=set_difference; parser=smollm2-135m grounded (written=false):
        match: 100.0
        match.n: 3
      database=ade20k-explanations; type=set_difference; parser=smollm2-135m paper:
        match: 100.0
        match.n: 3
      database=ade20k-explanations; type=absence_count; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=absence_count; parser=smollm2-135m grounded (grammar=false):
        match: 50.0
        match.n: 2
      database=ade20k-explanations; type=absence_count; parser=smollm2-135m grounded (names=false):
        match: 50.0
        match.n: 2
      database=ade20k-explanations; type=absence_count; parser=smollm2-135m grounded (noise=false):
        match: 100.0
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
        match: 0.0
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
        match: 0.0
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
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=images_with_exact_count; parser=smollm2-135m grounded (grammar=false):
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=images_with_exact_count; parser=smollm2-135m grounded (names=false):
        match: 50.0
        match.n: 2
      database=ade20k-explanations; type=images_with_exact_count; parser=smollm2-135m grounded (noise=false):
        match: 100.0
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
        match: 50.0
        match.n: 2
      database=ade20k-explanations; type=percent_or; parser=smollm2-135m grounded (grammar=false):
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=percent_or; parser=smollm2-135m grounded (names=false):
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=percent_or; parser=smollm2-135m grounded (noise=false):
        match: 50.0
        match.n: 2
      database=ade20k-explanations; type=percent_or; parser=smollm2-135m grounded (written=false):
        match: 50.0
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
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=set_intersection; parser=smollm2-135m grounded (written=false):
        match: 100.0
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
        match: 100.0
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
        match: 100.0
        match.n: 1
      database=ade20k-explanations; type=all_objects; parser=smollm2-135m grounded (noise=false):
        match: 100.0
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
        match: 0.0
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
        right: 42.5
        right.n: 240
        answered_wrongly: 2.916667
        answered_wrongly.n: 240
        refused_needlessly: 54.58333
        refused_needlessly.n: 240
        due_refusals: 96.66667
        due_refusals.n: 30
      file=free-questions; database=ade20k-explanations; parser=smollm2-135m grounded (grammar=false):
        right: 35.83333
        right.n: 240
        answered_wrongly: 1.666667
        answered_wrongly.n: 240
        refused_needlessly: 62.5
        refused_needlessly.n: 240
        due_refusals: 96.66667
        due_refusals.n: 30
      file=free-questions; database=ade20k-explanations; parser=smollm2-135m grounded (names=false):
        right: 27.5
        right.n: 240
        answered_wrongly: 3.333333
        answered_wrongly.n: 240
        refused_needlessly: 69.16667
        refused_needlessly.n: 240
        due_refusals: 100.0
        due_refusals.n: 30
      file=free-questions; database=ade20k-explanations; parser=smollm2-135m grounded (noise=false):
        right: 42.5
        right.n: 240
        answered_wrongly: 2.083333
        answered_wrongly.n: 240
        refused_needlessly: 55.41667
        refused_needlessly.n: 240
        due_refusals: 100.0
        due_refusals.n: 30
      file=free-questions; database=ade20k-explanations; parser=smollm2-135m grounded (written=false):
        right: 39.58333
        right.n: 240
        answered_wrongly: 2.916667
        answered_wrongly.n: 240
        refused_needlessly: 57.5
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
      losses.loss: 0.9844594
      losses.validation_loss: null
      parsers.validation_score: null
      parsers.label.length: 21.0
    'stage=grounded; options=names: false':
      losses.rows: 200
      parsers.rows: 1
      losses.examples: 1206.0
      losses.learning_rate: 0.0007035
      losses.loss: 1.053191
      losses.validation_loss: null
      parsers.validation_score: null
      parsers.label.length: 21.0
    'stage=grounded; options=grammar: false':
      losses.rows: 200
      parsers.rows: 1
      losses.examples: 1206.0
      losses.learning_rate: 0.0007035
      losses.loss: 0.9764951
      losses.validation_loss: null
      parsers.validation_score: null
      parsers.label.length: 21.0
    'stage=grounded; options=written: false':
      losses.rows: 200
      parsers.rows: 1
      losses.examples: 1206.0
      losses.learning_rate: 0.0007035
      losses.loss: 0.7678535
      losses.validation_loss: null
      parsers.validation_score: null
      parsers.label.length: 21.0
    'stage=grounded; options=noise: false':
      losses.rows: 200
      parsers.rows: 1
      losses.examples: 1206.0
      losses.learning_rate: 0.0007035
      losses.loss: 1.016813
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
      answers.confidence: 0.7906733
      answers.refused: 0.19
      answers.fenced: 0.81
      answers.parsed: 0.81
      answers.executed: 0.81
      answers.relaxed: 0.81
      answers.partial: 0.0
      answers.strict: 0.81
      answers.sane: 1.0
      answers.trivial: 0.03
      answers.question_set.length: 5.0
      answers.type.length: 12.51
      answers.question.length: 53.86
      answers.gold.length: 107.91
      answers.parser.length: 21.0
      answers.output.length: 15.6
      answers.predicted.length: 106.0988
      answers.reason.length: 30.32
      answers.answer.length: 16.0
    ? stage=test; parser=from grounded; questions=spelling; recipe=grounded; options=; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false
    : answers.rows: 99
      answers.confidence: 0.7763179
      answers.refused: 0.2020202
      answers.fenced: 0.7979798
      answers.parsed: 0.7979798
      answers.executed: 0.7979798
      answers.relaxed: 0.7878788
      answers.partial: 0.0
      answers.strict: 0.7878788
      answers.sane: 1.0
      answers.trivial: 0.03030303
      answers.question_set.length: 8.0
      answers.type.length: 12.49495
      answers.question.length: 53.94949
      answers.gold.length: 108.3535
      answers.parser.length: 21.0
      answers.output.length: 15.53535
      answers.predicted.length: 106.8608
      answers.reason.length: 31.60606
      answers.answer.length: 16.0
    ? 'stage=test; parser=from grounded; questions=fresh; recipe=grounded; options=names: false; pairs=2400; validation_pairs=0;
      validation_questions=0; batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 100
      answers.confidence: 0.6715199
      answers.refused: 0.71
      answers.fenced: 0.29
      answers.parsed: 0.29
      answers.executed: 0.29
      answers.relaxed: 0.27
      answers.partial: 0.0
      answers.strict: 0.27
      answers.sane: 1.0
      answers.trivial: 0.03
      answers.question_set.length: 5.0
      answers.type.length: 12.51
      answers.question.length: 53.86
      answers.gold.length: 107.91
      answers.parser.length: 21.0
      answers.output.length: 27.68
      answers.predicted.length: 96.68966
      answers.reason.length: 68.45
      answers.answer.length: 16.0
    ? 'stage=test; parser=from grounded; questions=spelling; recipe=grounded; options=names: false; pairs=2400; validation_pairs=0;
      validation_questions=0; batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 99
      answers.confidence: 0.6504373
      answers.refused: 0.7272727
      answers.fenced: 0.2727273
      answers.parsed: 0.2727273
      answers.executed: 0.2727273
      answers.relaxed: 0.2525253
      answers.partial: 0.0
      answers.strict: 0.2525253
      answers.sane: 1.0
      answers.trivial: 0.03030303
      answers.question_set.length: 8.0
      answers.type.length: 12.49495
      answers.question.length: 53.94949
      answers.gold.length: 108.3535
      answers.parser.length: 21.0
      answers.output.length: 27.52525
      answers.predicted.length: 98.22222
      answers.reason.length: 71.28283
      answers.answer.length: 16.0
    ? 'stage=test; parser=from grounded; questions=fresh; recipe=grounded; options=grammar: false; pairs=2400; validation_pairs=0;
      validation_questions=0; batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 100
      answers.confidence: 0.8068522
      answers.refused: 0.24
      answers.fenced: 0.76
      answers.parsed: 0.76
      answers.executed: 0.76
      answers.relaxed: 0.76
      answers.partial: 0.0
      answers.strict: 0.76
      answers.sane: 1.0
      answers.trivial: 0.03
      answers.question_set.length: 5.0
      answers.type.length: 12.51
      answers.question.length: 53.86
      answers.gold.length: 107.91
      answers.parser.length: 21.0
      answers.output.length: 15.75
      answers.predicted.length: 109.7237
      answers.reason.length: 38.35
      answers.answer.length: 16.0
    ? 'stage=test; parser=from grounded; questions=spelling; recipe=grounded; options=grammar: false; pairs=2400; validation_pairs=0;
      validation_questions=0; batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 99
      answers.confidence: 0.7891777
      answers.refused: 0.2727273
      answers.fenced: 0.7272727
      answers.parsed: 0.7272727
      answers.executed: 0.7272727
      answers.relaxed: 0.7171717
      answers.partial: 0.0
      answers.strict: 0.7171717
      answers.sane: 1.0
      answers.trivial: 0.03030303
      answers.question_set.length: 8.0
      answers.type.length: 12.49495
      answers.question.length: 53.94949
      answers.gold.length: 108.3535
      answers.parser.length: 21.0
      answers.output.length: 15.81818
      answers.predicted.length: 109.9028
      answers.reason.length: 43.10101
      answers.answer.length: 16.0
    ? 'stage=test; parser=from grounded; questions=fresh; recipe=grounded; options=written: false; pairs=2400; validation_pairs=0;
      validation_questions=0; batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 100
      answers.confidence: 0.8832257
      answers.refused: 0.16
      answers.fenced: 0.84
      answers.parsed: 0.84
      answers.executed: 0.84
      answers.relaxed: 0.84
      answers.partial: 0.0
      answers.strict: 0.84
      answers.sane: 1.0
      answers.trivial: 0.03
      answers.question_set.length: 5.0
      answers.type.length: 12.51
      answers.question.length: 53.86
      answers.gold.length: 107.91
      answers.parser.length: 21.0
      answers.output.length: 15.51
      answers.predicted.length: 111.5714
      answers.reason.length: 24.78
      answers.answer.length: 16.0
    ? 'stage=test; parser=from grounded; questions=spelling; recipe=grounded; options=written: false; pairs=2400; validation_pairs=0;
      validation_questions=0; batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 99
      answers.confidence: 0.8715238
      answers.refused: 0.1717172
      answers.fenced: 0.8282828
      answers.parsed: 0.8282828
      answers.executed: 0.8282828
      answers.relaxed: 0.8080808
      answers.partial: 0.0
      answers.strict: 0.8080808
      answers.sane: 1.0
      answers.trivial: 0.03030303
      answers.question_set.length: 8.0
      answers.type.length: 12.49495
      answers.question.length: 53.94949
      answers.gold.length: 108.3535
      answers.parser.length: 21.0
      answers.output.length: 15.37374
      answers.predicted.length: 112.0244
      answers.reason.length: 26.24242
      answers.answer.length: 16.0
    ? 'stage=test; parser=from grounded; questions=fresh; recipe=grounded; options=noise: false; pairs=2400; validation_pairs=0;
      validation_questions=0; batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 100
      answers.confidence: 0.8097239
      answers.refused: 0.17
      answers.fenced: 0.83
      answers.parsed: 0.83
      answers.executed: 0.83
      answers.relaxed: 0.83
      answers.partial: 0.0
      answers.strict: 0.83
      answers.sane: 1.0
      answers.trivial: 0.03
      answers.question_set.length: 5.0
      answers.type.length: 12.51
      answers.question.length: 53.86
      answers.gold.length: 107.91
      answers.parser.length: 21.0
      answers.output.length: 15.36
      answers.predicted.length: 107.4699
      answers.reason.length: 26.65
      answers.answer.length: 16.0
    ? 'stage=test; parser=from grounded; questions=spelling; recipe=grounded; options=noise: false; pairs=2400; validation_pairs=0;
      validation_questions=0; batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 99
      answers.confidence: 0.798979
      answers.refused: 0.2020202
      answers.fenced: 0.7979798
      answers.parsed: 0.7979798
      answers.executed: 0.7979798
      answers.relaxed: 0.7878788
      answers.partial: 0.0
      answers.strict: 0.7878788
      answers.sane: 1.0
      answers.trivial: 0.03030303
      answers.question_set.length: 8.0
      answers.type.length: 12.49495
      answers.question.length: 53.94949
      answers.gold.length: 108.3535
      answers.parser.length: 21.0
      answers.output.length: 15.33333
      answers.predicted.length: 107.7722
      answers.reason.length: 31.38384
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
      answers.confidence: 0.4553732
      answers.refused: 0.7133333
      answers.fenced: 0.2866667
      answers.parsed: 0.2866667
      answers.executed: 0.2866667
      answers.relaxed: 0.2333333
      answers.partial: 0.01333333
      answers.strict: 0.2333333
      answers.sane: 1.0
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 21.0
      answers.output.length: 18.23333
      answers.predicted.length: 96.94186
      answers.reason.length: 109.1533
      answers.answer.length: 16.0
    ? 'stage=ood; parser=from grounded; recipe=grounded; options=names: false; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 300
      answers.confidence: 0.3255701
      answers.refused: 0.9
      answers.fenced: 0.1
      answers.parsed: 0.1
      answers.executed: 0.1
      answers.relaxed: 0.07666667
      answers.partial: 0.01
      answers.strict: 0.07666667
      answers.sane: 1.0
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 21.0
      answers.output.length: 28.55
      answers.predicted.length: 90.76667
      answers.reason.length: 112.14
      answers.answer.length: 16.0
    ? 'stage=ood; parser=from grounded; recipe=grounded; options=grammar: false; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 300
      answers.confidence: 0.4561046
      answers.refused: 0.77
      answers.fenced: 0.23
      answers.parsed: 0.23
      answers.executed: 0.23
      answers.relaxed: 0.1833333
      answers.partial: 0.02
      answers.strict: 0.1833333
      answers.sane: 1.0
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 21.0
      answers.output.length: 18.11333
      answers.predicted.length: 97.5942
      answers.reason.length: 118.9467
      answers.answer.length: 16.0
    ? 'stage=ood; parser=from grounded; recipe=grounded; options=written: false; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 300
      answers.confidence: 0.4191033
      answers.refused: 0.8933333
      answers.fenced: 0.1066667
      answers.parsed: 0.1066667
      answers.executed: 0.1066667
      answers.relaxed: 0.08
      answers.partial: 0.01666667
      answers.strict: 0.08
      answers.sane: 1.0
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 21.0
      answers.output.length: 17.96667
      answers.predicted.length: 98.78125
      answers.reason.length: 137.6067
      answers.answer.length: 16.0
    ? 'stage=ood; parser=from grounded; recipe=grounded; options=noise: false; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 300
      answers.confidence: 0.4674702
      answers.refused: 0.78
      answers.fenced: 0.22
      answers.parsed: 0.22
      answers.executed: 0.22
      answers.relaxed: 0.18
      answers.partial: 0.01666667
      answers.strict: 0.18
      answers.sane: 1.0
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 21.0
      answers.output.length: 17.39333
      answers.predicted.length: 106.0455
      answers.reason.length: 119.9533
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
      answers.confidence: 0.7929198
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
      answers.output.length: 15.54
      answers.predicted.length: 111.0988
      answers.reason.length: 29.52
      answers.answer.length: 16.0
    ? 'stage=transfer; parser=from grounded; recipe=grounded; options=names: false; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 100
      answers.confidence: 0.2806539
      answers.refused: 0.95
      answers.fenced: 0.05
      answers.parsed: 0.05
      answers.executed: 0.05
      answers.relaxed: 0.04
      answers.partial: 0.01
      answers.strict: 0.04
      answers.sane: 1.0
      answers.trivial: 0.02
      answers.question_set.length: 8.0
      answers.type.length: 12.51
      answers.question.length: 56.7
      answers.gold.length: 108.83
      answers.parser.length: 21.0
      answers.output.length: 24.21
      answers.predicted.length: 94.8
      answers.reason.length: 106.51
      answers.answer.length: 16.0
    ? 'stage=transfer; parser=from grounded; recipe=grounded; options=grammar: false; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 100
      answers.confidence: 0.7957086
      answers.refused: 0.26
      answers.fenced: 0.74
      answers.parsed: 0.74
      answers.executed: 0.74
      answers.relaxed: 0.74
      answers.partial: 0.0
      answers.strict: 0.74
      answers.sane: 1.0
      answers.trivial: 0.02
      answers.question_set.length: 8.0
      answers.type.length: 12.51
      answers.question.length: 56.7
      answers.gold.length: 108.83
      answers.parser.length: 21.0
      answers.output.length: 15.49
      answers.predicted.length: 107.3108
      answers.reason.length: 40.73
      answers.answer.length: 16.0
    ? 'stage=transfer; parser=from grounded; recipe=grounded; options=written: false; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 100
      answers.confidence: 0.8876899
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
      answers.output.length: 15.46
      answers.predicted.length: 112.0706
      answers.reason.length: 24.12
      answers.answer.length: 16.0
    ? 'stage=transfer; parser=from grounded; recipe=grounded; options=noise: false; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 100
      answers.confidence: 0.797694
      answers.refused: 0.2
      answers.fenced: 0.8
      answers.parsed: 0.8
      answers.executed: 0.8
      answers.relaxed: 0.8
      answers.partial: 0.0
      answers.strict: 0.8
      answers.sane: 1.0
      answers.trivial: 0.02
      answers.question_set.length: 8.0
      answers.type.length: 12.51
      answers.question.length: 56.7
      answers.gold.length: 108.83
      answers.parser.length: 21.0
      answers.output.length: 15.13
      answers.predicted.length: 112.2375
      answers.reason.length: 29.47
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
      answers.confidence: 0.5047832
      answers.refused: 0.6666667
      answers.fenced: 0.3333333
      answers.parsed: 0.3333333
      answers.executed: 0.3333333
      answers.relaxed: 0.425
      answers.partial: 0.0
      answers.strict: 0.425
      answers.sane: 1.0
      answers.trivial: 0.00952381
      answers.question_set.length: 4.0
      answers.type.length: 11.40417
      answers.question.length: 59.9875
      answers.gold.length: 88.84167
      answers.parser.length: 21.0
      answers.output.length: 16.61667
      answers.predicted.length: 97.0125
      answers.reason.length: 96.075
      answers.answer.length: 16.0
    ? 'stage=free; parser=from grounded; recipe=grounded; options=names: false; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 240
      answers.confidence: 0.4218613
      answers.refused: 0.8166667
      answers.fenced: 0.1833333
      answers.parsed: 0.1833333
      answers.executed: 0.1833333
      answers.relaxed: 0.2875
      answers.partial: 0.004166667
      answers.strict: 0.275
      answers.sane: 1.0
      answers.trivial: 0.00952381
      answers.question_set.length: 4.0
      answers.type.length: 11.40417
      answers.question.length: 59.9875
      answers.gold.length: 88.84167
      answers.parser.length: 21.0
      answers.output.length: 24.55
      answers.predicted.length: 99.40909
      answers.reason.length: 96.31667
      answers.answer.length: 16.0
    ? 'stage=free; parser=from grounded; recipe=grounded; options=grammar: false; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 240
      answers.confidence: 0.4687075
      answers.refused: 0.7458333
      answers.fenced: 0.2541667
      answers.parsed: 0.2541667
      answers.executed: 0.2541667
      answers.relaxed: 0.3583333
      answers.partial: 0.0
      answers.strict: 0.3583333
      answers.sane: 1.0
      answers.trivial: 0.00952381
      answers.question_set.length: 4.0
      answers.type.length: 11.40417
      answers.question.length: 59.9875
      answers.gold.length: 88.84167
      answers.parser.length: 21.0
      answers.output.length: 16.00833
      answers.predicted.length: 94.37705
      answers.reason.length: 111.4792
      answers.answer.length: 16.0
    ? 'stage=free; parser=from grounded; recipe=grounded; options=written: false; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 240
      answers.confidence: 0.552355
      answers.refused: 0.7
      answers.fenced: 0.3
      answers.parsed: 0.3
      answers.executed: 0.3
      answers.relaxed: 0.4
      answers.partial: 0.004166667
      answers.strict: 0.3958333
      answers.sane: 1.0
      answers.trivial: 0.00952381
      answers.question_set.length: 4.0
      answers.type.length: 11.40417
      answers.question.length: 59.9875
      answers.gold.length: 88.84167
      answers.parser.length: 21.0
      answers.output.length: 16.17083
      answers.predicted.length: 100.2917
      answers.reason.length: 102.3
      answers.answer.length: 16.0
    ? 'stage=free; parser=from grounded; recipe=grounded; options=noise: false; pairs=2400; validation_pairs=0; validation_questions=0;
      batch_size=12; learning_rate=0.0014; rank=32; dropout=0; quantize=false'
    : answers.rows: 240
      answers.confidence: 0.5267305
      answers.refused: 0.6791667
      answers.fenced: 0.3208333
      answers.parsed: 0.3208333
      answers.executed: 0.3208333
      answers.relaxed: 0.425
      answers.partial: 0.004166667
      answers.strict: 0.425
      answers.sane: 1.0
      answers.trivial: 0.00952381
      answers.question_set.length: 4.0
      answers.type.length: 11.40417
      answers.question.length: 59.9875
      answers.gold.length: 88.84167
      answers.parser.length: 21.0
      answers.output.length: 15.675
      answers.predicted.length: 95.80519
      answers.reason.length: 98.00833
      answers.answer.length: 16.0
