# Check with `glare verify FILE`; run with `glare run FILE`. Paths are relative to this file.
format: 1
launch: grounded-test-11a1945e
spec:
  name: grounded-test
  description: The parser of grounded-cpu on every test set, and without each idea that needs no training. The transfer database
    is synthetic.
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
    train:
      task: finetune
      params:
        model: smollm2-135m
        recipe: grounded
        vocabulary: sample-explanations
        pairs: 32000
        validation_pairs: 0
        batch_size: 32
        learning_rate: 0.0014
        rank: 32
        dropout: 0
        quantize: false
    test:
      task: evaluate
      params:
        parser:
          from: train
        explanations: ade20k-explanations
      grid:
        questions:
        - fresh
        - ood
        - synonym
        - verbose
        - spelling
    transfer:
      task: evaluate
      params:
        parser:
          from: train
        explanations: pascal-parts
        questions: transfer
    free:
      task: evaluate
      params:
        parser:
          from: train
        file: free-questions
        explanations: ade20k-explanations
    run-without:
      task: evaluate
      params:
        parser:
          from: train
        questions: ood
        explanations: ade20k-explanations
      grid:
        switches:
        - synonyms: false
        - spelling: false
        - constrain: false
        - checks: false
        - threshold: 0
    typos-without:
      task: evaluate
      params:
        parser:
          from: train
        questions: spelling
        switches:
          spelling: false
        explanations: ade20k-explanations
    free-without:
      task: evaluate
      params:
        parser:
          from: train
        file: free-questions
        explanations: ade20k-explanations
      grid:
        switches:
        - synonyms: false
        - spelling: false
        - constrain: false
        - checks: false
        - threshold: 0
parameters:
  train:
    model:
    - smollm2-135m
    vocabulary:
    - sample-explanations
    recipe:
    - grounded
    options:
    - {}
    pairs:
    - 32000
    validation_pairs:
    - 0
    validation_questions:
    - 200
    batch_size:
    - 32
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
    - from train
    baseline:
    - null
    questions:
    - fresh
    - ood
    - synonym
    - verbose
    - spelling
    file:
    - null
    limit:
    - null
    switches:
    - {}
    model:
    - smollm2-135m
    vocabulary:
    - sample-explanations
    recipe:
    - grounded
    options:
    - {}
    pairs:
    - 32000
    validation_pairs:
    - 0
    validation_questions:
    - 200
    batch_size:
    - 32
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
  transfer:
    explanations:
    - pascal-parts
    parser:
    - from train
    baseline:
    - null
    questions:
    - transfer
    file:
    - null
    limit:
    - null
    switches:
    - {}
    model:
    - smollm2-135m
    vocabulary:
    - sample-explanations
    recipe:
    - grounded
    options:
    - {}
    pairs:
    - 32000
    validation_pairs:
    - 0
    validation_questions:
    - 200
    batch_size:
    - 32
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
  free:
    explanations:
    - ade20k-explanations
    parser:
    - from train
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
    - sample-explanations
    recipe:
    - grounded
    options:
    - {}
    pairs:
    - 32000
    validation_pairs:
    - 0
    validation_questions:
    - 200
    batch_size:
    - 32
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
  run-without:
    explanations:
    - ade20k-explanations
    parser:
    - from train
    baseline:
    - null
    questions:
    - ood
    file:
    - null
    limit:
    - null
    switches:
    - synonyms: false
    - spelling: false
    - constrain: false
    - checks: false
    - threshold: 0
    model:
    - smollm2-135m
    vocabulary:
    - sample-explanations
    recipe:
    - grounded
    options:
    - {}
    pairs:
    - 32000
    validation_pairs:
    - 0
    validation_questions:
    - 200
    batch_size:
    - 32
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
  typos-without:
    explanations:
    - ade20k-explanations
    parser:
    - from train
    baseline:
    - null
    questions:
    - spelling
    file:
    - null
    limit:
    - null
    switches:
    - spelling: false
    model:
    - smollm2-135m
    vocabulary:
    - sample-explanations
    recipe:
    - grounded
    options:
    - {}
    pairs:
    - 32000
    validation_pairs:
    - 0
    validation_questions:
    - 200
    batch_size:
    - 32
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
  free-without:
    explanations:
    - ade20k-explanations
    parser:
    - from train
    baseline:
    - null
    questions:
    - null
    file:
    - free-questions
    limit:
    - null
    switches:
    - synonyms: false
    - spelling: false
    - constrain: false
    - checks: false
    - threshold: 0
    model:
    - smollm2-135m
    vocabulary:
    - sample-explanations
    recipe:
    - grounded
    options:
    - {}
    pairs:
    - 32000
    validation_pairs:
    - 0
    validation_questions:
    - 200
    batch_size:
    - 32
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
environment:
  code:
    commit: 1271fbecb289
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
    threads: 1, 2
    gpu: none
  definitions:
    questions/_questions: bc4755db4f56
    questions/01-cross-model: 20168d469b86
    questions/02-accuracy: 2d13e748046f
    questions/03-robustness: 38d19d8af3e1
    questions/04-consistency: f0278158f7c0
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
        fresh: 99.6
        fresh.n: 500
        transfer: 100.0
        transfer.n: 500
        ood: 60.33333
        ood.n: 300
        robustness: 98.97285
        robustness.n: 1369
      parser=smollm2-135m grounded (checks=false):
        fresh: null
        fresh.n: 0
        transfer: null
        transfer.n: 0
        ood: 60.66667
        ood.n: 300
        robustness: null
      parser=smollm2-135m grounded (constrain=false):
        fresh: null
        fresh.n: 0
        transfer: null
        transfer.n: 0
        ood: 60.33333
        ood.n: 300
        robustness: null
      parser=smollm2-135m grounded (spelling=false):
        fresh: null
        fresh.n: 0
        transfer: null
        transfer.n: 0
        ood: 60.33333
        ood.n: 300
        robustness: null
      parser=smollm2-135m grounded (synonyms=false):
        fresh: null
        fresh.n: 0
        transfer: null
        transfer.n: 0
        ood: 54.33333
        ood.n: 300
        robustness: null
      parser=smollm2-135m grounded (threshold=0):
        fresh: null
        fresh.n: 0
        transfer: null
        transfer.n: 0
        ood: 67.66667
        ood.n: 300
        robustness: null
    questions/02-accuracy:
      questions=fresh; database=ade20k-explanations; parser=smollm2-135m grounded:
        fence: 99.6
        fence.n: 500
        parse: 99.6
        parse.n: 500
        execution: 99.6
        execution.n: 500
        relaxed: 99.6
        relaxed.n: 500
        partial: 0.0
        partial.n: 500
        strict: 99.6
        strict.n: 500
        nonzero: 96.2
        nonzero.n: 500
      questions=transfer; database=pascal-parts; parser=smollm2-135m grounded:
        fence: 100.0
        fence.n: 500
        parse: 100.0
        parse.n: 500
        execution: 100.0
        execution.n: 500
        relaxed: 100.0
        relaxed.n: 500
        partial: 0.0
        partial.n: 500
        strict: 100.0
        strict.n: 500
        nonzero: 97.4
        nonzero.n: 500
    questions/03-robustness:
      database=ade20k-explanations; parser=smollm2-135m grounded; perturbation=spelling:
        parse: 98.78788
        parse.n: 495
        execution: 98.78788
        execution.n: 495
        relaxed: 98.18182
        relaxed.n: 495
        strict: 97.9798
        strict.n: 495
        robustness: 98.58012
        robustness.n: 495
      database=ade20k-explanations; parser=smollm2-135m grounded; perturbation=synonym:
        parse: 98.93048
        parse.n: 374
        execution: 98.93048
        execution.n: 374
        relaxed: 98.93048
        relaxed.n: 374
        strict: 98.93048
        strict.n: 374
        robustness: 99.46237
        robustness.n: 374
      database=ade20k-explanations; parser=smollm2-135m grounded; perturbation=verbose:
        parse: 98.6
        parse.n: 500
        execution: 98.6
        execution.n: 500
        relaxed: 98.6
        relaxed.n: 500
        strict: 98.6
        strict.n: 500
        robustness: 98.99598
        robustness.n: 500
    questions/04-consistency:
      database=ade20k-explanations; parser=smollm2-135m grounded:
        consistency: 99.08046
        consistency.n: 870
        sanity: 100.0
        sanity.n: 2239
    questions/05-ood:
      database=ade20k-explanations; part=rephrasings; parser=smollm2-135m grounded:
        execution: 83.51648
        execution.n: 182
        refused: 16.48352
        refused.n: 182
        relaxed: 82.96703
        relaxed.n: 182
        strict: 82.96703
        strict.n: 182
      database=ade20k-explanations; part=rephrasings; parser=smollm2-135m grounded (checks=false):
        execution: 84.06593
        execution.n: 182
        refused: 15.93407
        refused.n: 182
        relaxed: 83.51648
        relaxed.n: 182
        strict: 83.51648
        strict.n: 182
      database=ade20k-explanations; part=rephrasings; parser=smollm2-135m grounded (constrain=false):
        execution: 83.51648
        execution.n: 182
        refused: 16.48352
        refused.n: 182
        relaxed: 82.96703
        relaxed.n: 182
        strict: 82.96703
        strict.n: 182
      database=ade20k-explanations; part=rephrasings; parser=smollm2-135m grounded (spelling=false):
        execution: 83.51648
        execution.n: 182
        refused: 16.48352
        refused.n: 182
        relaxed: 82.96703
        relaxed.n: 182
        strict: 82.96703
        strict.n: 182
      database=ade20k-explanations; part=rephrasings; parser=smollm2-135m grounded (synonyms=false):
        execution: 73.62637
        execution.n: 182
        refused: 26.37363
        refused.n: 182
        relaxed: 73.07692
        relaxed.n: 182
        strict: 73.07692
        strict.n: 182
      database=ade20k-explanations; part=rephrasings; parser=smollm2-135m grounded (threshold=0):
        execution: 95.6044
        execution.n: 182
        refused: 4.395604
        refused.n: 182
        relaxed: 89.56044
        relaxed.n: 182
        strict: 89.56044
        strict.n: 182
      database=ade20k-explanations; part=constructs; parser=smollm2-135m grounded:
        execution: 36.44068
        execution.n: 118
        refused: 63.55932
        refused.n: 118
        relaxed: 25.42373
        relaxed.n: 118
        strict: 22.88136
        strict.n: 118
      database=ade20k-explanations; part=constructs; parser=smollm2-135m grounded (checks=false):
        execution: 38.13559
        execution.n: 118
        refused: 61.86441
        refused.n: 118
        relaxed: 25.42373
        relaxed.n: 118
        strict: 22.88136
        strict.n: 118
      database=ade20k-explanations; part=constructs; parser=smollm2-135m grounded (constrain=false):
        execution: 37.28814
        execution.n: 118
        refused: 62.71186
        refused.n: 118
        relaxed: 25.42373
        relaxed.n: 118
        strict: 22.88136
        strict.n: 118
      database=ade20k-explanations; part=constructs; parser=smollm2-135m grounded (spelling=false):
        execution: 36.44068
        execution.n: 118
        refused: 63.55932
        refused.n: 118
        relaxed: 25.42373
        relaxed.n: 118
        strict: 22.88136
        strict.n: 118
      database=ade20k-explanations; part=constructs; parser=smollm2-135m grounded (synonyms=false):
        execution: 36.44068
        execution.n: 118
        refused: 63.55932
        refused.n: 118
        relaxed: 25.42373
        relaxed.n: 118
        strict: 22.88136
        strict.n: 118
      database=ade20k-explanations; part=constructs; parser=smollm2-135m grounded (threshold=0):
        execution: 53.38983
        execution.n: 118
        refused: 46.61017
        refused.n: 118
        relaxed: 33.89831
        relaxed.n: 118
        strict: 31.35593
        strict.n: 118
    questions/06-ood-categories:
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m grounded:
        match: 95.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m grounded (checks=false):
        match: 95.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m grounded (constrain=false):
        match: 95.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m grounded (spelling=false):
        match: 95.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m grounded (synonyms=false):
        match: 0.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m grounded (threshold=0):
        match: 95.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m grounded:
        match: 95.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m grounded (checks=false):
        match: 95.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m grounded (constrain=false):
        match: 95.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m grounded (spelling=false):
        match: 95.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m grounded (synonyms=false):
        match: 95.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m grounded (threshold=0):
        match: 100.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m grounded:
        match: 80.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m grounded (checks=false):
        match: 80.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m grounded (constrain=false):
        match: 80.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m grounded (spelling=false):
        match: 80.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m grounded (synonyms=false):
        match: 80.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m grounded (threshold=0):
        match: 90.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m grounded:
        match: 70.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m grounded (checks=false):
        match: 70.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m grounded (constrain=false):
        match: 70.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m grounded (spelling=false):
        match: 70.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m grounded (synonyms=false):
        match: 70.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m grounded (threshold=0):
        match: 95.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m grounded:
        match: 95.2381
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m grounded (checks=false):
        match: 95.2381
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m grounded (constrain=false):
        match: 95.2381
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m grounded (spelling=false):
        match: 95.2381
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m grounded (synonyms=false):
        match: 95.2381
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m grounded (threshold=0):
        match: 100.0
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m grounded:
        match: 65.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m grounded (checks=false):
        match: 65.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m grounded (constrain=false):
        match: 65.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m grounded (spelling=false):
        match: 65.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m grounded (synonyms=false):
        match: 65.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m grounded (threshold=0):
        match: 65.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m grounded:
        match: 71.42857
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m grounded (checks=false):
        match: 76.19048
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m grounded (constrain=false):
        match: 71.42857
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m grounded (spelling=false):
        match: 71.42857
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m grounded (synonyms=false):
        match: 76.19048
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m grounded (threshold=0):
        match: 76.19048
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m grounded:
        match: 95.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m grounded (checks=false):
        match: 95.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m grounded (constrain=false):
        match: 95.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m grounded (spelling=false):
        match: 95.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m grounded (synonyms=false):
        match: 95.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m grounded (threshold=0):
        match: 100.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m grounded:
        match: 80.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m grounded (checks=false):
        match: 80.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m grounded (constrain=false):
        match: 80.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m grounded (spelling=false):
        match: 80.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m grounded (synonyms=false):
        match: 80.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m grounded (threshold=0):
        match: 85.0
        match.n: 20
      database=ade20k-explanations; part=constructs; category=case_expression; parser=smollm2-135m grounded:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=case_expression; parser=smollm2-135m grounded (checks=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=case_expression; parser=smollm2-135m grounded (constrain=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=case_expression; parser=smollm2-135m grounded (spelling=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=case_expression; parser=smollm2-135m grounded (synonyms=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=case_expression; parser=smollm2-135m grounded (threshold=0):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-135m grounded:
        match: 50.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-135m grounded (checks=false):
        match: 50.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-135m grounded (constrain=false):
        match: 50.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-135m grounded (spelling=false):
        match: 50.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-135m grounded (synonyms=false):
        match: 50.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-135m grounded (threshold=0):
        match: 75.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=correlated_subquery; parser=smollm2-135m grounded:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=correlated_subquery; parser=smollm2-135m grounded (checks=false):
        match: 0.0
        match.n: 12
      ? database=ade20k-explanations; part=constructs; category=correlated_subquery; parser=smollm2-135m grounded (constrain=false)
      : match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=correlated_subquery; parser=smollm2-135m grounded (spelling=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=correlated_subquery; parser=smollm2-135m grounded (synonyms=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=correlated_subquery; parser=smollm2-135m grounded (threshold=0):
        match: 16.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=cross_class_difference; parser=smollm2-135m grounded:
        match: 18.18182
        match.n: 11
      ? database=ade20k-explanations; part=constructs; category=cross_class_difference; parser=smollm2-135m grounded (checks=false)
      : match: 18.18182
        match.n: 11
      ? database=ade20k-explanations; part=constructs; category=cross_class_difference; parser=smollm2-135m grounded (constrain=false)
      : match: 18.18182
        match.n: 11
      ? database=ade20k-explanations; part=constructs; category=cross_class_difference; parser=smollm2-135m grounded (spelling=false)
      : match: 18.18182
        match.n: 11
      ? database=ade20k-explanations; part=constructs; category=cross_class_difference; parser=smollm2-135m grounded (synonyms=false)
      : match: 18.18182
        match.n: 11
      database=ade20k-explanations; part=constructs; category=cross_class_difference; parser=smollm2-135m grounded (threshold=0):
        match: 27.27273
        match.n: 11
      database=ade20k-explanations; part=constructs; category=having_complex; parser=smollm2-135m grounded:
        match: 8.333333
        match.n: 12
      database=ade20k-explanations; part=constructs; category=having_complex; parser=smollm2-135m grounded (checks=false):
        match: 8.333333
        match.n: 12
      database=ade20k-explanations; part=constructs; category=having_complex; parser=smollm2-135m grounded (constrain=false):
        match: 8.333333
        match.n: 12
      database=ade20k-explanations; part=constructs; category=having_complex; parser=smollm2-135m grounded (spelling=false):
        match: 8.333333
        match.n: 12
      database=ade20k-explanations; part=constructs; category=having_complex; parser=smollm2-135m grounded (synonyms=false):
        match: 8.333333
        match.n: 12
      database=ade20k-explanations; part=constructs; category=having_complex; parser=smollm2-135m grounded (threshold=0):
        match: 16.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=relative_comparison; parser=smollm2-135m grounded:
        match: 66.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=relative_comparison; parser=smollm2-135m grounded (checks=false):
        match: 66.66667
        match.n: 12
      ? database=ade20k-explanations; part=constructs; category=relative_comparison; parser=smollm2-135m grounded (constrain=false)
      : match: 66.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=relative_comparison; parser=smollm2-135m grounded (spelling=false):
        match: 66.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=relative_comparison; parser=smollm2-135m grounded (synonyms=false):
        match: 66.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=relative_comparison; parser=smollm2-135m grounded (threshold=0):
        match: 66.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=string_pattern; parser=smollm2-135m grounded:
        match: 0.0
        match.n: 11
      database=ade20k-explanations; part=constructs; category=string_pattern; parser=smollm2-135m grounded (checks=false):
        match: 0.0
        match.n: 11
      database=ade20k-explanations; part=constructs; category=string_pattern; parser=smollm2-135m grounded (constrain=false):
        match: 0.0
        match.n: 11
      database=ade20k-explanations; part=constructs; category=string_pattern; parser=smollm2-135m grounded (spelling=false):
        match: 0.0
        match.n: 11
      database=ade20k-explanations; part=constructs; category=string_pattern; parser=smollm2-135m grounded (synonyms=false):
        match: 0.0
        match.n: 11
      database=ade20k-explanations; part=constructs; category=string_pattern; parser=smollm2-135m grounded (threshold=0):
        match: 0.0
        match.n: 11
      database=ade20k-explanations; part=constructs; category=subquery_select; parser=smollm2-135m grounded:
        match: 16.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=subquery_select; parser=smollm2-135m grounded (checks=false):
        match: 16.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=subquery_select; parser=smollm2-135m grounded (constrain=false):
        match: 16.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=subquery_select; parser=smollm2-135m grounded (spelling=false):
        match: 16.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=subquery_select; parser=smollm2-135m grounded (synonyms=false):
        match: 16.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=subquery_select; parser=smollm2-135m grounded (threshold=0):
        match: 16.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=window_function; parser=smollm2-135m grounded:
        match: 25.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=window_function; parser=smollm2-135m grounded (checks=false):
        match: 25.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=window_function; parser=smollm2-135m grounded (constrain=false):
        match: 25.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=window_function; parser=smollm2-135m grounded (spelling=false):
        match: 25.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=window_function; parser=smollm2-135m grounded (synonyms=false):
        match: 25.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=window_function; parser=smollm2-135m grounded (threshold=0):
        match: 33.33333
        match.n: 12
      database=ade20k-explanations; part=constructs; category=xor_logic; parser=smollm2-135m grounded:
        match: 66.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=xor_logic; parser=smollm2-135m grounded (checks=false):
        match: 66.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=xor_logic; parser=smollm2-135m grounded (constrain=false):
        match: 66.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=xor_logic; parser=smollm2-135m grounded (spelling=false):
        match: 66.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=xor_logic; parser=smollm2-135m grounded (synonyms=false):
        match: 66.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=xor_logic; parser=smollm2-135m grounded (threshold=0):
        match: 83.33333
        match.n: 12
    questions/07-types:
      database=ade20k-explanations; type=percent_simple; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 79
      database=ade20k-explanations; type=cooccur; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 73
      database=ade20k-explanations; type=topk_objects; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 42
      database=ade20k-explanations; type=percent_exclude; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 41
      database=ade20k-explanations; type=combos; parser=smollm2-135m grounded:
        match: 97.4359
        match.n: 39
      database=ade20k-explanations; type=topclass; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 33
      database=ade20k-explanations; type=percent_prob; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 30
      database=ade20k-explanations; type=cross_class_comparison; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 17
      database=ade20k-explanations; type=objects_per_image_stats; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 15
      database=ade20k-explanations; type=set_difference; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 15
      database=ade20k-explanations; type=count_distinct_objects; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 12
      database=ade20k-explanations; type=threshold_query; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 12
      database=ade20k-explanations; type=percent_and; parser=smollm2-135m grounded:
        match: 90.90909
        match.n: 11
      database=ade20k-explanations; type=existence_check; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 9
      database=ade20k-explanations; type=least_common; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 9
      database=ade20k-explanations; type=absence_count; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=class_count; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=conditional_cooccur; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=images_with_exact_count; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=percent_or; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=set_intersection; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=all_objects; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 7
      database=ade20k-explanations; type=all_classes; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 4
      database=ade20k-explanations; type=object_ratio; parser=smollm2-135m grounded:
        match: 100.0
        match.n: 4
    questions/09-own-questions:
      file=free-questions; database=ade20k-explanations; parser=smollm2-135m grounded:
        right: 90.41667
        right.n: 240
        answered_wrongly: 2.916667
        answered_wrongly.n: 240
        refused_needlessly: 6.666667
        refused_needlessly.n: 240
        due_refusals: 100.0
        due_refusals.n: 30
      file=free-questions; database=ade20k-explanations; parser=smollm2-135m grounded (checks=false):
        right: 90.41667
        right.n: 240
        answered_wrongly: 2.916667
        answered_wrongly.n: 240
        refused_needlessly: 6.666667
        refused_needlessly.n: 240
        due_refusals: 100.0
        due_refusals.n: 30
      file=free-questions; database=ade20k-explanations; parser=smollm2-135m grounded (constrain=false):
        right: 90.41667
        right.n: 240
        answered_wrongly: 2.916667
        answered_wrongly.n: 240
        refused_needlessly: 6.666667
        refused_needlessly.n: 240
        due_refusals: 100.0
        due_refusals.n: 30
      file=free-questions; database=ade20k-explanations; parser=smollm2-135m grounded (spelling=false):
        right: 90.41667
        right.n: 240
        answered_wrongly: 2.916667
        answered_wrongly.n: 240
        refused_needlessly: 6.666667
        refused_needlessly.n: 240
        due_refusals: 100.0
        due_refusals.n: 30
      file=free-questions; database=ade20k-explanations; parser=smollm2-135m grounded (synonyms=false):
        right: 85.83333
        right.n: 240
        answered_wrongly: 2.916667
        answered_wrongly.n: 240
        refused_needlessly: 11.25
        refused_needlessly.n: 240
        due_refusals: 100.0
        due_refusals.n: 30
      file=free-questions; database=ade20k-explanations; parser=smollm2-135m grounded (threshold=0):
        right: 93.75
        right.n: 240
        answered_wrongly: 4.583333
        answered_wrongly.n: 240
        refused_needlessly: 1.666667
        refused_needlessly.n: 240
        due_refusals: 100.0
        due_refusals.n: 30
  trials:
    stage=train:
      losses.rows: 1000
      parsers.rows: 1
      losses.examples: 16016.0
      losses.learning_rate: 0.0007007
      losses.loss: 0.3268205
      losses.validation_loss: null
      parsers.validation_score: 99.5
      parsers.label.length: 21.0
    stage=test; questions=fresh:
      answers.rows: 500
      answers.confidence: 0.9902954
      answers.refused: 0.004
      answers.fenced: 0.996
      answers.parsed: 0.996
      answers.executed: 0.996
      answers.relaxed: 0.996
      answers.partial: 0.0
      answers.strict: 0.996
      answers.sane: 1.0
      answers.trivial: 0.038
      answers.question_set.length: 5.0
      answers.type.length: 12.472
      answers.question.length: 53.73
      answers.gold.length: 109.2
      answers.parser.length: 21.0
      answers.output.length: 15.906
      answers.predicted.length: 109.4659
      answers.reason.length: 0.62
      answers.answer.length: 16.0
    stage=test; questions=ood:
      answers.rows: 300
      answers.confidence: 0.8306042
      answers.refused: 0.35
      answers.fenced: 0.65
      answers.parsed: 0.65
      answers.executed: 0.65
      answers.relaxed: 0.6033333
      answers.partial: 0.02333333
      answers.strict: 0.5933333
      answers.sane: 1.0
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 21.0
      answers.output.length: 16.64667
      answers.predicted.length: 103.1795
      answers.reason.length: 50.59667
      answers.answer.length: 16.0
    stage=test; questions=synonym:
      answers.rows: 374
      answers.confidence: 0.98563
      answers.refused: 0.01069519
      answers.fenced: 0.9893048
      answers.parsed: 0.9893048
      answers.executed: 0.9893048
      answers.relaxed: 0.9893048
      answers.partial: 0.0
      answers.strict: 0.9893048
      answers.sane: 1.0
      answers.trivial: 0.04010695
      answers.question_set.length: 7.0
      answers.type.length: 12.23797
      answers.question.length: 55.36096
      answers.gold.length: 108.2406
      answers.parser.length: 21.0
      answers.output.length: 16.34492
      answers.predicted.length: 108.5541
      answers.reason.length: 1.609626
      answers.answer.length: 16.0
    stage=test; questions=verbose:
      answers.rows: 500
      answers.confidence: 0.9811845
      answers.refused: 0.014
      answers.fenced: 0.986
      answers.parsed: 0.986
      answers.executed: 0.986
      answers.relaxed: 0.986
      answers.partial: 0.0
      answers.strict: 0.986
      answers.sane: 1.0
      answers.trivial: 0.038
      answers.question_set.length: 7.0
      answers.type.length: 12.472
      answers.question.length: 100.104
      answers.gold.length: 109.2
      answers.parser.length: 21.0
      answers.output.length: 15.934
      answers.predicted.length: 109.501
      answers.reason.length: 2.252
      answers.answer.length: 16.0
    stage=test; questions=spelling:
      answers.rows: 495
      answers.confidence: 0.9855821
      answers.refused: 0.01212121
      answers.fenced: 0.9878788
      answers.parsed: 0.9878788
      answers.executed: 0.9878788
      answers.relaxed: 0.9818182
      answers.partial: 0.0
      answers.strict: 0.979798
      answers.sane: 1.0
      answers.trivial: 0.03838384
      answers.question_set.length: 8.0
      answers.type.length: 12.47677
      answers.question.length: 53.72929
      answers.gold.length: 109.3152
      answers.parser.length: 21.0
      answers.output.length: 15.88485
      answers.predicted.length: 109.6953
      answers.reason.length: 1.727273
      answers.answer.length: 16.0
    stage=transfer:
      answers.rows: 500
      answers.confidence: 0.9935045
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 1.0
      answers.executed: 1.0
      answers.relaxed: 1.0
      answers.partial: 0.0
      answers.strict: 1.0
      answers.sane: 1.0
      answers.trivial: 0.026
      answers.question_set.length: 8.0
      answers.type.length: 12.472
      answers.question.length: 55.94
      answers.gold.length: 110.302
      answers.parser.length: 21.0
      answers.output.length: 15.746
      answers.predicted.length: 110.642
      answers.reason.length: 0.0
      answers.answer.length: 16.0
    stage=free:
      answers.rows: 240
      answers.confidence: 0.9205276
      answers.refused: 0.1916667
      answers.fenced: 0.8083333
      answers.parsed: 0.8083333
      answers.executed: 0.8083333
      answers.relaxed: 0.9041667
      answers.partial: 0.004166667
      answers.strict: 0.9041667
      answers.sane: 1.0
      answers.trivial: 0.00952381
      answers.question_set.length: 4.0
      answers.type.length: 11.40417
      answers.question.length: 59.9875
      answers.gold.length: 88.84167
      answers.parser.length: 21.0
      answers.output.length: 16.25833
      answers.predicted.length: 97.99485
      answers.reason.length: 22.275
      answers.answer.length: 16.0
    'stage=run-without; switches=synonyms: false':
      answers.rows: 300
      answers.confidence: 0.8303929
      answers.refused: 0.41
      answers.fenced: 0.59
      answers.parsed: 0.59
      answers.executed: 0.59
      answers.relaxed: 0.5433333
      answers.partial: 0.02333333
      answers.strict: 0.5333333
      answers.sane: 1.0
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 21.0
      answers.output.length: 16.38667
      answers.predicted.length: 103.8983
      answers.reason.length: 54.98333
      answers.answer.length: 16.0
    'stage=run-without; switches=spelling: false':
      answers.rows: 300
      answers.confidence: 0.8300602
      answers.refused: 0.35
      answers.fenced: 0.65
      answers.parsed: 0.65
      answers.executed: 0.65
      answers.relaxed: 0.6033333
      answers.partial: 0.02333333
      answers.strict: 0.5933333
      answers.sane: 1.0
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 21.0
      answers.output.length: 16.64667
      answers.predicted.length: 103.1795
      answers.reason.length: 50.59667
      answers.answer.length: 16.0
    'stage=run-without; switches=constrain: false':
      answers.rows: 300
      answers.confidence: 0.8325664
      answers.refused: 0.3466667
      answers.fenced: 0.6533333
      answers.parsed: 0.6533333
      answers.executed: 0.6533333
      answers.relaxed: 0.6033333
      answers.partial: 0.02333333
      answers.strict: 0.5933333
      answers.sane: 1.0
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 21.0
      answers.output.length: 16.74333
      answers.predicted.length: 103.352
      answers.reason.length: 49.72333
      answers.answer.length: 16.0
    'stage=run-without; switches=checks: false':
      answers.rows: 300
      answers.confidence: 0.8306042
      answers.refused: 0.34
      answers.fenced: 0.66
      answers.parsed: 0.66
      answers.executed: 0.66
      answers.relaxed: 0.6066667
      answers.partial: 0.02333333
      answers.strict: 0.5966667
      answers.sane: 1.0
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 21.0
      answers.output.length: 16.64667
      answers.predicted.length: 102.9545
      answers.reason.length: 48.83333
      answers.answer.length: 16.0
    'stage=run-without; switches=threshold: 0':
      answers.rows: 300
      answers.confidence: 0.8306042
      answers.refused: 0.21
      answers.fenced: 0.79
      answers.parsed: 0.79
      answers.executed: 0.79
      answers.relaxed: 0.6766667
      answers.partial: 0.02666667
      answers.strict: 0.6666667
      answers.sane: 1.0
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 21.0
      answers.output.length: 16.64667
      answers.predicted.length: 104.8481
      answers.reason.length: 27.95
      answers.answer.length: 16.0
    stage=typos-without:
      answers.rows: 495
      answers.confidence: 0.8617295
      answers.refused: 0.3232323
      answers.fenced: 0.6767677
      answers.parsed: 0.6767677
      answers.executed: 0.6767677
      answers.relaxed: 0.6060606
      answers.partial: 0.01212121
      answers.strict: 0.6060606
      answers.sane: 1.0
      answers.trivial: 0.03838384
      answers.question_set.length: 8.0
      answers.type.length: 12.47677
      answers.question.length: 53.72929
      answers.gold.length: 109.3152
      answers.parser.length: 21.0
      answers.output.length: 15.35354
      answers.predicted.length: 110.3164
      answers.reason.length: 34.9798
      answers.answer.length: 16.0
    'stage=free-without; switches=synonyms: false':
      answers.rows: 240
      answers.confidence: 0.912903
      answers.refused: 0.2375
      answers.fenced: 0.7625
      answers.parsed: 0.7625
      answers.executed: 0.7625
      answers.relaxed: 0.8583333
      answers.partial: 0.004166667
      answers.strict: 0.8583333
      answers.sane: 1.0
      answers.trivial: 0.00952381
      answers.question_set.length: 4.0
      answers.type.length: 11.40417
      answers.question.length: 59.9875
      answers.gold.length: 88.84167
      answers.parser.length: 21.0
      answers.output.length: 16.1375
      answers.predicted.length: 98.59563
      answers.reason.length: 26.225
      answers.answer.length: 16.0
    'stage=free-without; switches=spelling: false':
      answers.rows: 240
      answers.confidence: 0.9202755
      answers.refused: 0.1916667
      answers.fenced: 0.8083333
      answers.parsed: 0.8083333
      answers.executed: 0.8083333
      answers.relaxed: 0.9041667
      answers.partial: 0.004166667
      answers.strict: 0.9041667
      answers.sane: 1.0
      answers.trivial: 0.00952381
      answers.question_set.length: 4.0
      answers.type.length: 11.40417
      answers.question.length: 59.9875
      answers.gold.length: 88.84167
      answers.parser.length: 21.0
      answers.output.length: 16.275
      answers.predicted.length: 97.99485
      answers.reason.length: 22.37083
      answers.answer.length: 16.0
    'stage=free-without; switches=constrain: false':
      answers.rows: 240
      answers.confidence: 0.9205276
      answers.refused: 0.1916667
      answers.fenced: 0.8083333
      answers.parsed: 0.8083333
      answers.executed: 0.8083333
      answers.relaxed: 0.9041667
      answers.partial: 0.004166667
      answers.strict: 0.9041667
      answers.sane: 1.0
      answers.trivial: 0.00952381
      answers.question_set.length: 4.0
      answers.type.length: 11.40417
      answers.question.length: 59.9875
      answers.gold.length: 88.84167
      answers.parser.length: 21.0
      answers.output.length: 16.25833
      answers.predicted.length: 97.99485
      answers.reason.length: 22.275
      answers.answer.length: 16.0
    'stage=free-without; switches=checks: false':
      answers.rows: 240
      answers.confidence: 0.9205276
      answers.refused: 0.1916667
      answers.fenced: 0.8083333
      answers.parsed: 0.8083333
      answers.executed: 0.8083333
      answers.relaxed: 0.9041667
      answers.partial: 0.004166667
      answers.strict: 0.9041667
      answers.sane: 1.0
      answers.trivial: 0.00952381
      answers.question_set.length: 4.0
      answers.type.length: 11.40417
      answers.question.length: 59.9875
      answers.gold.length: 88.84167
      answers.parser.length: 21.0
      answers.output.length: 16.25833
      answers.predicted.length: 97.99485
      answers.reason.length: 22.15
      answers.answer.length: 16.0
    'stage=free-without; switches=threshold: 0':
      answers.rows: 240
      answers.confidence: 0.9205276
      answers.refused: 0.1416667
      answers.fenced: 0.8583333
      answers.parsed: 0.8583333
      answers.executed: 0.8583333
      answers.relaxed: 0.9416667
      answers.partial: 0.004166667
      answers.strict: 0.9375
      answers.sane: 1.0
      answers.trivial: 0.00952381
      answers.question_set.length: 4.0
      answers.type.length: 11.40417
      answers.question.length: 59.9875
      answers.gold.length: 88.84167
      answers.parser.length: 21.0
      answers.output.length: 16.25833
      answers.predicted.length: 98.34951
      answers.reason.length: 14.58333
      answers.answer.length: 16.0
