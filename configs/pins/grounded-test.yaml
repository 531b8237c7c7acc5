# Check with `glare verify FILE`; run with `glare run FILE`. Paths are relative to this file.
format: 1
launch: grounded-test-c02ba2c3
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
        pairs: 36000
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
    - 36000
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
    - 36000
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
    - 36000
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
    - 36000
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
    - 36000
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
    - 36000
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
    - 36000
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
    threads: 1, 2
    gpu: none
  definitions:
    questions/_questions: 18634bd5855a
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
        fresh: 99.4
        fresh.n: 500
        transfer: 100.0
        transfer.n: 500
        ood: 42.33333
        ood.n: 300
        robustness: 99.19177
        robustness.n: 1369
      parser=smollm2-135m grounded (checks=false):
        fresh: null
        fresh.n: 0
        transfer: null
        transfer.n: 0
        ood: 44.33333
        ood.n: 300
        robustness: null
      parser=smollm2-135m grounded (constrain=false):
        fresh: null
        fresh.n: 0
        transfer: null
        transfer.n: 0
        ood: 42.66667
        ood.n: 300
        robustness: null
      parser=smollm2-135m grounded (spelling=false):
        fresh: null
        fresh.n: 0
        transfer: null
        transfer.n: 0
        ood: 42.0
        ood.n: 300
        robustness: null
      parser=smollm2-135m grounded (synonyms=false):
        fresh: null
        fresh.n: 0
        transfer: null
        transfer.n: 0
        ood: 37.0
        ood.n: 300
        robustness: null
      parser=smollm2-135m grounded (threshold=0):
        fresh: null
        fresh.n: 0
        transfer: null
        transfer.n: 0
        ood: 46.66667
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
        relaxed: 99.4
        relaxed.n: 500
        partial: 0.0
        partial.n: 500
        strict: 99.4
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
        parse: 99.19192
        parse.n: 495
        execution: 99.19192
        execution.n: 495
        relaxed: 97.9798
        relaxed.n: 495
        strict: 97.77778
        strict.n: 495
        robustness: 98.57724
        robustness.n: 495
      database=ade20k-explanations; parser=smollm2-135m grounded; perturbation=synonym:
        parse: 99.19786
        parse.n: 374
        execution: 99.19786
        execution.n: 374
        relaxed: 99.19786
        relaxed.n: 374
        strict: 99.19786
        strict.n: 374
        robustness: 99.73118
        robustness.n: 374
      database=ade20k-explanations; parser=smollm2-135m grounded; perturbation=verbose:
        parse: 99.0
        parse.n: 500
        execution: 99.0
        execution.n: 500
        relaxed: 98.8
        relaxed.n: 500
        strict: 98.4
        strict.n: 500
        robustness: 99.39638
        robustness.n: 500
    questions/04-consistency:
      database=ade20k-explanations; parser=smollm2-135m grounded:
        consistency: 99.1954
        consistency.n: 870
        sanity: 100.0
        sanity.n: 2224
    questions/05-ood:
      database=ade20k-explanations; part=rephrasings; parser=smollm2-135m grounded:
        execution: 68.68132
        execution.n: 182
        refused: 31.31868
        refused.n: 182
        relaxed: 60.43956
        relaxed.n: 182
        strict: 60.43956
        strict.n: 182
      database=ade20k-explanations; part=rephrasings; parser=smollm2-135m grounded (checks=false):
        execution: 74.72527
        execution.n: 182
        refused: 25.27473
        refused.n: 182
        relaxed: 63.73626
        relaxed.n: 182
        strict: 63.73626
        strict.n: 182
      database=ade20k-explanations; part=rephrasings; parser=smollm2-135m grounded (constrain=false):
        execution: 68.68132
        execution.n: 182
        refused: 31.31868
        refused.n: 182
        relaxed: 60.43956
        relaxed.n: 182
        strict: 60.43956
        strict.n: 182
      database=ade20k-explanations; part=rephrasings; parser=smollm2-135m grounded (spelling=false):
        execution: 68.68132
        execution.n: 182
        refused: 31.31868
        refused.n: 182
        relaxed: 60.43956
        relaxed.n: 182
        strict: 60.43956
        strict.n: 182
      database=ade20k-explanations; part=rephrasings; parser=smollm2-135m grounded (synonyms=false):
        execution: 59.34066
        execution.n: 182
        refused: 40.65934
        refused.n: 182
        relaxed: 51.64835
        relaxed.n: 182
        strict: 51.64835
        strict.n: 182
      database=ade20k-explanations; part=rephrasings; parser=smollm2-135m grounded (threshold=0):
        execution: 82.41758
        execution.n: 182
        refused: 17.58242
        refused.n: 182
        relaxed: 66.48352
        relaxed.n: 182
        strict: 65.38462
        strict.n: 182
      database=ade20k-explanations; part=constructs; parser=smollm2-135m grounded:
        execution: 41.52542
        execution.n: 118
        refused: 58.47458
        refused.n: 118
        relaxed: 14.40678
        relaxed.n: 118
        strict: 11.86441
        strict.n: 118
      database=ade20k-explanations; part=constructs; parser=smollm2-135m grounded (checks=false):
        execution: 44.91525
        execution.n: 118
        refused: 55.08475
        refused.n: 118
        relaxed: 14.40678
        relaxed.n: 118
        strict: 11.86441
        strict.n: 118
      database=ade20k-explanations; part=constructs; parser=smollm2-135m grounded (constrain=false):
        execution: 44.0678
        execution.n: 118
        refused: 55.9322
        refused.n: 118
        relaxed: 15.25424
        relaxed.n: 118
        strict: 12.71186
        strict.n: 118
      database=ade20k-explanations; part=constructs; parser=smollm2-135m grounded (spelling=false):
        execution: 40.67797
        execution.n: 118
        refused: 59.32203
        refused.n: 118
        relaxed: 13.55932
        relaxed.n: 118
        strict: 11.01695
        strict.n: 118
      database=ade20k-explanations; part=constructs; parser=smollm2-135m grounded (synonyms=false):
        execution: 41.52542
        execution.n: 118
        refused: 58.47458
        refused.n: 118
        relaxed: 14.40678
        relaxed.n: 118
        strict: 11.86441
        strict.n: 118
      database=ade20k-explanations; part=constructs; parser=smollm2-135m grounded (threshold=0):
        execution: 64.40678
        execution.n: 118
        refused: 35.59322
        refused.n: 118
        relaxed: 16.10169
        relaxed.n: 118
        strict: 13.55932
        strict.n: 118
    questions/06-ood-categories:
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m grounded:
        match: 90.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m grounded (checks=false):
        match: 90.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m grounded (constrain=false):
        match: 90.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m grounded (spelling=false):
        match: 90.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m grounded (synonyms=false):
        match: 0.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m grounded (threshold=0):
        match: 90.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m grounded:
        match: 70.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m grounded (checks=false):
        match: 70.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m grounded (constrain=false):
        match: 70.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m grounded (spelling=false):
        match: 70.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m grounded (synonyms=false):
        match: 75.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m grounded (threshold=0):
        match: 75.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m grounded:
        match: 50.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m grounded (checks=false):
        match: 55.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m grounded (constrain=false):
        match: 50.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m grounded (spelling=false):
        match: 50.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m grounded (synonyms=false):
        match: 50.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m grounded (threshold=0):
        match: 60.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m grounded:
        match: 40.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m grounded (checks=false):
        match: 45.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m grounded (constrain=false):
        match: 40.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m grounded (spelling=false):
        match: 40.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m grounded (synonyms=false):
        match: 40.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m grounded (threshold=0):
        match: 40.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m grounded:
        match: 85.71429
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m grounded (checks=false):
        match: 85.71429
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m grounded (constrain=false):
        match: 85.71429
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m grounded (spelling=false):
        match: 85.71429
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m grounded (synonyms=false):
        match: 85.71429
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m grounded (threshold=0):
        match: 85.71429
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m grounded:
        match: 35.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m grounded (checks=false):
        match: 40.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m grounded (constrain=false):
        match: 35.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m grounded (spelling=false):
        match: 35.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m grounded (synonyms=false):
        match: 35.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m grounded (threshold=0):
        match: 45.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m grounded:
        match: 52.38095
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m grounded (checks=false):
        match: 61.90476
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m grounded (constrain=false):
        match: 52.38095
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m grounded (spelling=false):
        match: 52.38095
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m grounded (synonyms=false):
        match: 57.14286
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m grounded (threshold=0):
        match: 57.14286
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m grounded:
        match: 70.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m grounded (checks=false):
        match: 75.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m grounded (constrain=false):
        match: 70.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m grounded (spelling=false):
        match: 70.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m grounded (synonyms=false):
        match: 70.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m grounded (threshold=0):
        match: 85.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m grounded:
        match: 50.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m grounded (checks=false):
        match: 50.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m grounded (constrain=false):
        match: 50.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m grounded (spelling=false):
        match: 50.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m grounded (synonyms=false):
        match: 50.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m grounded (threshold=0):
        match: 60.0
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
        match: 41.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-135m grounded (checks=false):
        match: 41.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-135m grounded (constrain=false):
        match: 41.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-135m grounded (spelling=false):
        match: 41.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-135m grounded (synonyms=false):
        match: 41.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-135m grounded (threshold=0):
        match: 41.66667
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
        match: 0.0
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
        match: 18.18182
        match.n: 11
      database=ade20k-explanations; part=constructs; category=having_complex; parser=smollm2-135m grounded:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=having_complex; parser=smollm2-135m grounded (checks=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=having_complex; parser=smollm2-135m grounded (constrain=false):
        match: 8.333333
        match.n: 12
      database=ade20k-explanations; part=constructs; category=having_complex; parser=smollm2-135m grounded (spelling=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=having_complex; parser=smollm2-135m grounded (synonyms=false):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=having_complex; parser=smollm2-135m grounded (threshold=0):
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=relative_comparison; parser=smollm2-135m grounded:
        match: 16.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=relative_comparison; parser=smollm2-135m grounded (checks=false):
        match: 16.66667
        match.n: 12
      ? database=ade20k-explanations; part=constructs; category=relative_comparison; parser=smollm2-135m grounded (constrain=false)
      : match: 16.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=relative_comparison; parser=smollm2-135m grounded (spelling=false):
        match: 16.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=relative_comparison; parser=smollm2-135m grounded (synonyms=false):
        match: 16.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=relative_comparison; parser=smollm2-135m grounded (threshold=0):
        match: 16.66667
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
        match: 8.333333
        match.n: 12
      database=ade20k-explanations; part=constructs; category=subquery_select; parser=smollm2-135m grounded (synonyms=false):
        match: 16.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=subquery_select; parser=smollm2-135m grounded (threshold=0):
        match: 16.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=window_function; parser=smollm2-135m grounded:
        match: 8.333333
        match.n: 12
      database=ade20k-explanations; part=constructs; category=window_function; parser=smollm2-135m grounded (checks=false):
        match: 8.333333
        match.n: 12
      database=ade20k-explanations; part=constructs; category=window_function; parser=smollm2-135m grounded (constrain=false):
        match: 8.333333
        match.n: 12
      database=ade20k-explanations; part=constructs; category=window_function; parser=smollm2-135m grounded (spelling=false):
        match: 8.333333
        match.n: 12
      database=ade20k-explanations; part=constructs; category=window_function; parser=smollm2-135m grounded (synonyms=false):
        match: 8.333333
        match.n: 12
      database=ade20k-explanations; part=constructs; category=window_function; parser=smollm2-135m grounded (threshold=0):
        match: 8.333333
        match.n: 12
      database=ade20k-explanations; part=constructs; category=xor_logic; parser=smollm2-135m grounded:
        match: 41.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=xor_logic; parser=smollm2-135m grounded (checks=false):
        match: 41.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=xor_logic; parser=smollm2-135m grounded (constrain=false):
        match: 41.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=xor_logic; parser=smollm2-135m grounded (spelling=false):
        match: 41.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=xor_logic; parser=smollm2-135m grounded (synonyms=false):
        match: 41.66667
        match.n: 12
      database=ade20k-explanations; part=constructs; category=xor_logic; parser=smollm2-135m grounded (threshold=0):
        match: 58.33333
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
        match: 95.12195
        match.n: 41
      database=ade20k-explanations; type=combos; parser=smollm2-135m grounded:
        match: 100.0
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
        right: 90.83333
        right.n: 240
        answered_wrongly: 2.916667
        answered_wrongly.n: 240
        refused_needlessly: 6.25
        refused_needlessly.n: 240
        due_refusals: 100.0
        due_refusals.n: 30
      file=free-questions; database=ade20k-explanations; parser=smollm2-135m grounded (checks=false):
        right: 91.25
        right.n: 240
        answered_wrongly: 2.916667
        answered_wrongly.n: 240
        refused_needlessly: 5.833333
        refused_needlessly.n: 240
        due_refusals: 100.0
        due_refusals.n: 30
      file=free-questions; database=ade20k-explanations; parser=smollm2-135m grounded (constrain=false):
        right: 90.83333
        right.n: 240
        answered_wrongly: 2.916667
        answered_wrongly.n: 240
        refused_needlessly: 6.25
        refused_needlessly.n: 240
        due_refusals: 100.0
        due_refusals.n: 30
      file=free-questions; database=ade20k-explanations; parser=smollm2-135m grounded (spelling=false):
        right: 90.83333
        right.n: 240
        answered_wrongly: 2.916667
        answered_wrongly.n: 240
        refused_needlessly: 6.25
        refused_needlessly.n: 240
        due_refusals: 100.0
        due_refusals.n: 30
      file=free-questions; database=ade20k-explanations; parser=smollm2-135m grounded (synonyms=false):
        right: 86.25
        right.n: 240
        answered_wrongly: 2.916667
        answered_wrongly.n: 240
        refused_needlessly: 10.83333
        refused_needlessly.n: 240
        due_refusals: 100.0
        due_refusals.n: 30
      file=free-questions; database=ade20k-explanations; parser=smollm2-135m grounded (threshold=0):
        right: 92.5
        right.n: 240
        answered_wrongly: 4.583333
        answered_wrongly.n: 240
        refused_needlessly: 2.916667
        refused_needlessly.n: 240
        due_refusals: 100.0
        due_refusals.n: 30
  trials:
    stage=train:
      losses.rows: 1125
      parsers.rows: 1
      losses.examples: 18016.0
      losses.learning_rate: 0.0007006222
      losses.loss: 0.2606901
      losses.validation_loss: null
      parsers.validation_score: 94.5
      parsers.label.length: 21.0
    stage=test; questions=fresh:
      answers.rows: 500
      answers.confidence: 0.9904964
      answers.refused: 0.004
      answers.fenced: 0.996
      answers.parsed: 0.996
      answers.executed: 0.996
      answers.relaxed: 0.994
      answers.partial: 0.0
      answers.strict: 0.994
      answers.sane: 1.0
      answers.trivial: 0.038
      answers.question_set.length: 5.0
      answers.type.length: 12.472
      answers.question.length: 53.73
      answers.gold.length: 109.2
      answers.parser.length: 21.0
      answers.output.length: 15.894
      answers.predicted.length: 109.5221
      answers.reason.length: 0.638
      answers.answer.length: 16.0
    stage=test; questions=ood:
      answers.rows: 300
      answers.confidence: 0.7244724
      answers.refused: 0.42
      answers.fenced: 0.58
      answers.parsed: 0.58
      answers.executed: 0.58
      answers.relaxed: 0.4233333
      answers.partial: 0.03
      answers.strict: 0.4133333
      answers.sane: 1.0
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 21.0
      answers.output.length: 17.50333
      answers.predicted.length: 108.092
      answers.reason.length: 64.14
      answers.answer.length: 16.0
    stage=test; questions=synonym:
      answers.rows: 374
      answers.confidence: 0.985337
      answers.refused: 0.00802139
      answers.fenced: 0.9919786
      answers.parsed: 0.9919786
      answers.executed: 0.9919786
      answers.relaxed: 0.9919786
      answers.partial: 0.0
      answers.strict: 0.9919786
      answers.sane: 1.0
      answers.trivial: 0.04010695
      answers.question_set.length: 7.0
      answers.type.length: 12.23797
      answers.question.length: 55.36096
      answers.gold.length: 108.2406
      answers.parser.length: 21.0
      answers.output.length: 16.34492
      answers.predicted.length: 108.6388
      answers.reason.length: 1.245989
      answers.answer.length: 16.0
    stage=test; questions=verbose:
      answers.rows: 500
      answers.confidence: 0.9840714
      answers.refused: 0.01
      answers.fenced: 0.99
      answers.parsed: 0.99
      answers.executed: 0.99
      answers.relaxed: 0.988
      answers.partial: 0.0
      answers.strict: 0.984
      answers.sane: 1.0
      answers.trivial: 0.038
      answers.question_set.length: 7.0
      answers.type.length: 12.472
      answers.question.length: 100.104
      answers.gold.length: 109.2
      answers.parser.length: 21.0
      answers.output.length: 15.942
      answers.predicted.length: 109.6727
      answers.reason.length: 1.822
      answers.answer.length: 16.0
    stage=test; questions=spelling:
      answers.rows: 495
      answers.confidence: 0.9836259
      answers.refused: 0.008080808
      answers.fenced: 0.9919192
      answers.parsed: 0.9919192
      answers.executed: 0.9919192
      answers.relaxed: 0.979798
      answers.partial: 0.0
      answers.strict: 0.9777778
      answers.sane: 1.0
      answers.trivial: 0.03838384
      answers.question_set.length: 8.0
      answers.type.length: 12.47677
      answers.question.length: 53.72929
      answers.gold.length: 109.3152
      answers.parser.length: 21.0
      answers.output.length: 15.89091
      answers.predicted.length: 109.668
      answers.reason.length: 1.250505
      answers.answer.length: 16.0
    stage=transfer:
      answers.rows: 500
      answers.confidence: 0.9934729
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
      answers.confidence: 0.939895
      answers.refused: 0.1875
      answers.fenced: 0.8125
      answers.parsed: 0.8125
      answers.executed: 0.8125
      answers.relaxed: 0.9125
      answers.partial: 0.0
      answers.strict: 0.9083333
      answers.sane: 1.0
      answers.trivial: 0.00952381
      answers.question_set.length: 4.0
      answers.type.length: 11.40417
      answers.question.length: 59.9875
      answers.gold.length: 88.84167
      answers.parser.length: 21.0
      answers.output.length: 16.37917
      answers.predicted.length: 98.15385
      answers.reason.length: 21.9625
      answers.answer.length: 16.0
    'stage=run-without; switches=synonyms: false':
      answers.rows: 300
      answers.confidence: 0.72572
      answers.refused: 0.4766667
      answers.fenced: 0.5233333
      answers.parsed: 0.5233333
      answers.executed: 0.5233333
      answers.relaxed: 0.37
      answers.partial: 0.03
      answers.strict: 0.36
      answers.sane: 1.0
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 21.0
      answers.output.length: 17.28333
      answers.predicted.length: 109.2102
      answers.reason.length: 68.26333
      answers.answer.length: 16.0
    'stage=run-without; switches=spelling: false':
      answers.rows: 300
      answers.confidence: 0.7248249
      answers.refused: 0.4233333
      answers.fenced: 0.5766667
      answers.parsed: 0.5766667
      answers.executed: 0.5766667
      answers.relaxed: 0.42
      answers.partial: 0.03
      answers.strict: 0.41
      answers.sane: 1.0
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 21.0
      answers.output.length: 17.51667
      answers.predicted.length: 108.3353
      answers.reason.length: 64.05333
      answers.answer.length: 16.0
    'stage=run-without; switches=constrain: false':
      answers.rows: 300
      answers.confidence: 0.7478512
      answers.refused: 0.41
      answers.fenced: 0.59
      answers.parsed: 0.59
      answers.executed: 0.59
      answers.relaxed: 0.4266667
      answers.partial: 0.03
      answers.strict: 0.4166667
      answers.sane: 1.0
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 21.0
      answers.output.length: 17.62
      answers.predicted.length: 107.8588
      answers.reason.length: 60.54
      answers.answer.length: 16.0
    'stage=run-without; switches=checks: false':
      answers.rows: 300
      answers.confidence: 0.7244724
      answers.refused: 0.37
      answers.fenced: 0.63
      answers.parsed: 0.63
      answers.executed: 0.63
      answers.relaxed: 0.4433333
      answers.partial: 0.03
      answers.strict: 0.4333333
      answers.sane: 1.0
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 21.0
      answers.output.length: 17.50333
      answers.predicted.length: 107.418
      answers.reason.length: 55.65667
      answers.answer.length: 16.0
    'stage=run-without; switches=threshold: 0':
      answers.rows: 300
      answers.confidence: 0.7244724
      answers.refused: 0.2466667
      answers.fenced: 0.7533333
      answers.parsed: 0.7533333
      answers.executed: 0.7533333
      answers.relaxed: 0.4666667
      answers.partial: 0.04666667
      answers.strict: 0.45
      answers.sane: 0.9955752
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 21.0
      answers.output.length: 17.50333
      answers.predicted.length: 109.1637
      answers.reason.length: 36.45
      answers.answer.length: 16.0
    stage=typos-without:
      answers.rows: 495
      answers.confidence: 0.8602741
      answers.refused: 0.3434343
      answers.fenced: 0.6565657
      answers.parsed: 0.6565657
      answers.executed: 0.6565657
      answers.relaxed: 0.5878788
      answers.partial: 0.008080808
      answers.strict: 0.5818182
      answers.sane: 1.0
      answers.trivial: 0.03838384
      answers.question_set.length: 8.0
      answers.type.length: 12.47677
      answers.question.length: 53.72929
      answers.gold.length: 109.3152
      answers.parser.length: 21.0
      answers.output.length: 15.18788
      answers.predicted.length: 112.0062
      answers.reason.length: 35.82222
      answers.answer.length: 16.0
    'stage=free-without; switches=synonyms: false':
      answers.rows: 240
      answers.confidence: 0.9337412
      answers.refused: 0.2333333
      answers.fenced: 0.7666667
      answers.parsed: 0.7666667
      answers.executed: 0.7666667
      answers.relaxed: 0.8666667
      answers.partial: 0.0
      answers.strict: 0.8625
      answers.sane: 1.0
      answers.trivial: 0.00952381
      answers.question_set.length: 4.0
      answers.type.length: 11.40417
      answers.question.length: 59.9875
      answers.gold.length: 88.84167
      answers.parser.length: 21.0
      answers.output.length: 16.3125
      answers.predicted.length: 98.76087
      answers.reason.length: 26.05417
      answers.answer.length: 16.0
    'stage=free-without; switches=spelling: false':
      answers.rows: 240
      answers.confidence: 0.9387005
      answers.refused: 0.1875
      answers.fenced: 0.8125
      answers.parsed: 0.8125
      answers.executed: 0.8125
      answers.relaxed: 0.9125
      answers.partial: 0.0
      answers.strict: 0.9083333
      answers.sane: 1.0
      answers.trivial: 0.00952381
      answers.question_set.length: 4.0
      answers.type.length: 11.40417
      answers.question.length: 59.9875
      answers.gold.length: 88.84167
      answers.parser.length: 21.0
      answers.output.length: 16.37917
      answers.predicted.length: 98.15385
      answers.reason.length: 21.96667
      answers.answer.length: 16.0
    'stage=free-without; switches=constrain: false':
      answers.rows: 240
      answers.confidence: 0.9423081
      answers.refused: 0.1875
      answers.fenced: 0.8125
      answers.parsed: 0.8125
      answers.executed: 0.8125
      answers.relaxed: 0.9125
      answers.partial: 0.0
      answers.strict: 0.9083333
      answers.sane: 1.0
      answers.trivial: 0.00952381
      answers.question_set.length: 4.0
      answers.type.length: 11.40417
      answers.question.length: 59.9875
      answers.gold.length: 88.84167
      answers.parser.length: 21.0
      answers.output.length: 16.41667
      answers.predicted.length: 98.15385
      answers.reason.length: 21.70417
      answers.answer.length: 16.0
    'stage=free-without; switches=checks: false':
      answers.rows: 240
      answers.confidence: 0.939895
      answers.refused: 0.1833333
      answers.fenced: 0.8166667
      answers.parsed: 0.8166667
      answers.executed: 0.8166667
      answers.relaxed: 0.9166667
      answers.partial: 0.0
      answers.strict: 0.9125
      answers.sane: 1.0
      answers.trivial: 0.00952381
      answers.question_set.length: 4.0
      answers.type.length: 11.40417
      answers.question.length: 59.9875
      answers.gold.length: 88.84167
      answers.parser.length: 21.0
      answers.output.length: 16.37917
      answers.predicted.length: 98.19898
      answers.reason.length: 21.125
      answers.answer.length: 16.0
    'stage=free-without; switches=threshold: 0':
      answers.rows: 240
      answers.confidence: 0.939895
      answers.refused: 0.1541667
      answers.fenced: 0.8458333
      answers.parsed: 0.8458333
      answers.executed: 0.8458333
      answers.relaxed: 0.9291667
      answers.partial: 0.0
      answers.strict: 0.925
      answers.sane: 1.0
      answers.trivial: 0.00952381
      answers.question_set.length: 4.0
      answers.type.length: 11.40417
      answers.question.length: 59.9875
      answers.gold.length: 88.84167
      answers.parser.length: 21.0
      answers.output.length: 16.37917
      answers.predicted.length: 98.71921
      answers.reason.length: 16.80417
      answers.answer.length: 16.0
