# Check with `glare verify FILE`; run with `glare run FILE`. Paths are relative to this file.
format: 1
launch: glare-cpu-11743bac
spec:
  name: glare-cpu
  description: 'The GLARE paper''s tables on stand-ins that fit a laptop: SmolLM2 for its models, explanations of a small
    classifier over ADE20K object lists for its database, and a synthetic database over Pascal-Part names for transfer.'
  models:
    smollm2-135m:
      id: HuggingFaceTB/SmolLM2-135M-Instruct
      description: SmolLM2 135M Instruct. Small enough to train on a CPU.
      revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
      resources:
        gpus: 0.25
    smollm2-360m:
      id: HuggingFaceTB/SmolLM2-360M-Instruct
      description: SmolLM2 360M Instruct. Small enough to train on a CPU.
      revision: a10cc1512eabd3dde888204e902eca88bddb4951
      resources:
        gpus: 0.5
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
  stages:
    train:
      task: finetune
      params:
        model: smollm2-135m
        pairs: 4320
        batch_size: 24
        learning_rate: 0.0012
        validation_pairs: 96
        validation_questions: 60
        vocabulary: ade20k-explanations
    brief:
      task: finetune
      params:
        model: smollm2-360m
        pairs: 256
        batch_size: 16
        learning_rate: 0.0012
        validation_pairs: 0
        validation_questions: 0
        vocabulary: ade20k-explanations
    untuned:
      task: finetune
      params:
        pairs: 0
        vocabulary: ade20k-explanations
      grid:
        model:
        - smollm2-135m
        - smollm2-360m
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
        - telegraphic
        - word_swap
        - grammar
        - word_drop
    sample:
      task: evaluate
      params:
        parser:
          from: brief
        limit: 100
        explanations: ade20k-explanations
      grid:
        questions:
        - fresh
        - ood
        - synonym
        - verbose
        - spelling
        - telegraphic
        - word_swap
        - grammar
        - word_drop
    sample-untuned:
      task: evaluate
      params:
        parser:
          from: untuned
        limit: 100
        explanations: ade20k-explanations
      grid:
        questions:
        - fresh
        - ood
    perturbed-untuned:
      task: evaluate
      params:
        parser:
          from: untuned
        limit: 16
        explanations: ade20k-explanations
      grid:
        questions:
        - synonym
        - verbose
        - spelling
        - telegraphic
        - word_swap
        - grammar
        - word_drop
    baselines:
      task: evaluate
      params:
        explanations: ade20k-explanations
      grid:
        questions:
        - fresh
        - ood
        - synonym
        - verbose
        - spelling
        - telegraphic
        - word_swap
        - grammar
        - word_drop
        baseline:
        - regex
        - zero
    transfer:
      task: evaluate
      params:
        parser:
          from: train
        explanations: pascal-parts
        questions: transfer
    sample-transfer:
      task: evaluate
      params:
        explanations: pascal-parts
        questions: transfer
        limit: 100
      grid:
        parser:
        - from: brief
        - from: untuned
    baselines-transfer:
      task: evaluate
      params:
        explanations: pascal-parts
        questions: transfer
      grid:
        baseline:
        - regex
        - zero
parameters:
  train:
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
  brief:
    model:
    - smollm2-360m
    vocabulary:
    - ade20k-explanations
    recipe:
    - paper
    options:
    - {}
    pairs:
    - 256
    validation_pairs:
    - 0
    validation_questions:
    - 0
    batch_size:
    - 16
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
  untuned:
    model:
    - smollm2-135m
    - smollm2-360m
    vocabulary:
    - ade20k-explanations
    recipe:
    - paper
    options:
    - {}
    pairs:
    - 0
    validation_pairs:
    - 2000
    validation_questions:
    - 200
    batch_size:
    - 16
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
    - telegraphic
    - word_swap
    - grammar
    - word_drop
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
  sample:
    explanations:
    - ade20k-explanations
    parser:
    - from brief
    baseline:
    - null
    questions:
    - fresh
    - ood
    - synonym
    - verbose
    - spelling
    - telegraphic
    - word_swap
    - grammar
    - word_drop
    file:
    - null
    limit:
    - 100
    switches:
    - {}
    model:
    - smollm2-360m
    vocabulary:
    - ade20k-explanations
    recipe:
    - paper
    options:
    - {}
    pairs:
    - 256
    validation_pairs:
    - 0
    validation_questions:
    - 0
    batch_size:
    - 16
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
  sample-untuned:
    explanations:
    - ade20k-explanations
    parser:
    - from untuned
    baseline:
    - null
    questions:
    - fresh
    - ood
    file:
    - null
    limit:
    - 100
    switches:
    - {}
    model:
    - smollm2-135m
    - smollm2-360m
    vocabulary:
    - ade20k-explanations
    recipe:
    - paper
    options:
    - {}
    pairs:
    - 0
    validation_pairs:
    - 2000
    validation_questions:
    - 200
    batch_size:
    - 16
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
  perturbed-untuned:
    explanations:
    - ade20k-explanations
    parser:
    - from untuned
    baseline:
    - null
    questions:
    - synonym
    - verbose
    - spelling
    - telegraphic
    - word_swap
    - grammar
    - word_drop
    file:
    - null
    limit:
    - 16
    switches:
    - {}
    model:
    - smollm2-135m
    - smollm2-360m
    vocabulary:
    - ade20k-explanations
    recipe:
    - paper
    options:
    - {}
    pairs:
    - 0
    validation_pairs:
    - 2000
    validation_questions:
    - 200
    batch_size:
    - 16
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
  baselines:
    explanations:
    - ade20k-explanations
    parser:
    - null
    baseline:
    - regex
    - zero
    questions:
    - fresh
    - ood
    - synonym
    - verbose
    - spelling
    - telegraphic
    - word_swap
    - grammar
    - word_drop
    file:
    - null
    limit:
    - null
    switches:
    - {}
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
  sample-transfer:
    explanations:
    - pascal-parts
    parser:
    - from brief
    - from untuned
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
    - smollm2-360m
    - smollm2-135m
    vocabulary:
    - ade20k-explanations
    recipe:
    - paper
    options:
    - {}
    pairs:
    - 256
    - 0
    validation_pairs:
    - 0
    - 2000
    validation_questions:
    - 0
    - 200
    batch_size:
    - 16
    learning_rate:
    - 0.0012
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
  baselines-transfer:
    explanations:
    - pascal-parts
    parser:
    - null
    baseline:
    - regex
    - zero
    questions:
    - transfer
    file:
    - null
    limit:
    - null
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
    questions/04-consistency: f0278158f7c0
    questions/05-ood: 2f8f08c608b2
    questions/06-ood-categories: 873fb1ada936
    questions/07-types: a0878f083794
    questions/08-differences: 10294ae669e4
tolerances:
  absolute: 1.0e-05
  relative: 0.001
  figures: {}
  measured: null
results:
  tables:
    questions/01-cross-model:
      parser=regex:
        fresh: 98.4
        fresh.n: 500
        transfer: 100.0
        transfer.n: 500
        ood: 22.0
        ood.n: 300
        robustness: 83.5023
        robustness.n: 3308
      parser=smollm2-135m paper:
        fresh: 97.2
        fresh.n: 500
        transfer: 77.0
        transfer.n: 500
        ood: 28.33333
        ood.n: 300
        robustness: 77.9334
        robustness.n: 3308
      parser=smollm2-135m untuned:
        fresh: 0.0
        fresh.n: 100
        transfer: 0.0
        transfer.n: 100
        ood: 0.0
        ood.n: 100
        robustness: null
        robustness.n: 107
      parser=smollm2-360m paper:
        fresh: 37.0
        fresh.n: 100
        transfer: 28.0
        transfer.n: 100
        ood: 11.0
        ood.n: 100
        robustness: 75.10373
        robustness.n: 656
      parser=smollm2-360m untuned:
        fresh: 0.0
        fresh.n: 100
        transfer: 0.0
        transfer.n: 100
        ood: 0.0
        ood.n: 100
        robustness: null
        robustness.n: 107
      parser=zero:
        fresh: 2.6
        fresh.n: 500
        transfer: 1.2
        transfer.n: 500
        ood: 0.6666667
        ood.n: 300
        robustness: 100.0
        robustness.n: 3308
    questions/02-accuracy:
      questions=fresh; database=ade20k-explanations; parser=regex:
        fence: 100.0
        fence.n: 500
        parse: 100.0
        parse.n: 500
        execution: 100.0
        execution.n: 500
        relaxed: 98.4
        relaxed.n: 500
        partial: 0.0
        partial.n: 500
        strict: 98.4
        strict.n: 500
        nonzero: 96.2
        nonzero.n: 500
      questions=fresh; database=ade20k-explanations; parser=smollm2-135m paper:
        fence: 100.0
        fence.n: 500
        parse: 99.8
        parse.n: 500
        execution: 99.8
        execution.n: 500
        relaxed: 97.2
        relaxed.n: 500
        partial: 0.6
        partial.n: 500
        strict: 96.8
        strict.n: 500
        nonzero: 96.2
        nonzero.n: 500
      questions=fresh; database=ade20k-explanations; parser=smollm2-135m untuned:
        fence: 0.0
        fence.n: 100
        parse: 0.0
        parse.n: 100
        execution: 0.0
        execution.n: 100
        relaxed: 0.0
        relaxed.n: 100
        partial: 0.0
        partial.n: 100
        strict: 0.0
        strict.n: 100
        nonzero: 97.0
        nonzero.n: 100
      questions=fresh; database=ade20k-explanations; parser=smollm2-360m paper:
        fence: 99.0
        fence.n: 100
        parse: 98.0
        parse.n: 100
        execution: 67.0
        execution.n: 100
        relaxed: 37.0
        relaxed.n: 100
        partial: 1.0
        partial.n: 100
        strict: 37.0
        strict.n: 100
        nonzero: 97.0
        nonzero.n: 100
      questions=fresh; database=ade20k-explanations; parser=smollm2-360m untuned:
        fence: 0.0
        fence.n: 100
        parse: 0.0
        parse.n: 100
        execution: 0.0
        execution.n: 100
        relaxed: 0.0
        relaxed.n: 100
        partial: 0.0
        partial.n: 100
        strict: 0.0
        strict.n: 100
        nonzero: 97.0
        nonzero.n: 100
      questions=fresh; database=ade20k-explanations; parser=zero:
        fence: 100.0
        fence.n: 500
        parse: 100.0
        parse.n: 500
        execution: 100.0
        execution.n: 500
        relaxed: 2.6
        relaxed.n: 500
        partial: 0.0
        partial.n: 500
        strict: 0.0
        strict.n: 500
        nonzero: 96.2
        nonzero.n: 500
      questions=transfer; database=pascal-parts; parser=regex:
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
      questions=transfer; database=pascal-parts; parser=smollm2-135m paper:
        fence: 100.0
        fence.n: 500
        parse: 99.8
        parse.n: 500
        execution: 99.0
        execution.n: 500
        relaxed: 77.0
        relaxed.n: 500
        partial: 1.4
        partial.n: 500
        strict: 74.8
        strict.n: 500
        nonzero: 97.4
        nonzero.n: 500
      questions=transfer; database=pascal-parts; parser=smollm2-135m untuned:
        fence: 0.0
        fence.n: 100
        parse: 0.0
        parse.n: 100
        execution: 0.0
        execution.n: 100
        relaxed: 0.0
        relaxed.n: 100
        partial: 0.0
        partial.n: 100
        strict: 0.0
        strict.n: 100
        nonzero: 98.0
        nonzero.n: 100
      questions=transfer; database=pascal-parts; parser=smollm2-360m paper:
        fence: 99.0
        fence.n: 100
        parse: 94.0
        parse.n: 100
        execution: 63.0
        execution.n: 100
        relaxed: 28.0
        relaxed.n: 100
        partial: 1.0
        partial.n: 100
        strict: 25.0
        strict.n: 100
        nonzero: 98.0
        nonzero.n: 100
      questions=transfer; database=pascal-parts; parser=smollm2-360m untuned:
        fence: 0.0
        fence.n: 100
        parse: 0.0
        parse.n: 100
        execution: 0.0
        execution.n: 100
        relaxed: 0.0
        relaxed.n: 100
        partial: 0.0
        partial.n: 100
        strict: 0.0
        strict.n: 100
        nonzero: 98.0
        nonzero.n: 100
      questions=transfer; database=pascal-parts; parser=zero:
        fence: 100.0
        fence.n: 500
        parse: 100.0
        parse.n: 500
        execution: 100.0
        execution.n: 500
        relaxed: 1.2
        relaxed.n: 500
        partial: 0.0
        partial.n: 500
        strict: 0.0
        strict.n: 500
        nonzero: 97.4
        nonzero.n: 500
    questions/03-robustness:
      database=ade20k-explanations; parser=regex; perturbation=grammar:
        parse: 99.54853
        parse.n: 443
        execution: 99.54853
        execution.n: 443
        relaxed: 94.80813
        relaxed.n: 443
        strict: 94.80813
        strict.n: 443
        robustness: 96.55172
        robustness.n: 443
      database=ade20k-explanations; parser=regex; perturbation=spelling:
        parse: 88.28283
        parse.n: 495
        execution: 88.28283
        execution.n: 495
        relaxed: 56.56566
        relaxed.n: 495
        strict: 55.15152
        strict.n: 495
        robustness: 57.49487
        robustness.n: 495
      database=ade20k-explanations; parser=regex; perturbation=synonym:
        parse: 99.73262
        parse.n: 374
        execution: 99.73262
        execution.n: 374
        relaxed: 88.50267
        relaxed.n: 374
        strict: 88.23529
        strict.n: 374
        robustness: 89.7019
        robustness.n: 374
      database=ade20k-explanations; parser=regex; perturbation=telegraphic:
        parse: 100.0
        parse.n: 497
        execution: 100.0
        execution.n: 497
        relaxed: 88.53119
        relaxed.n: 497
        strict: 88.53119
        strict.n: 497
        robustness: 89.97955
        robustness.n: 497
      database=ade20k-explanations; parser=regex; perturbation=verbose:
        parse: 100.0
        parse.n: 500
        execution: 100.0
        execution.n: 500
        relaxed: 98.2
        relaxed.n: 500
        strict: 98.2
        strict.n: 500
        robustness: 99.79675
        robustness.n: 500
      database=ade20k-explanations; parser=regex; perturbation=word_drop:
        parse: 91.58317
        parse.n: 499
        execution: 91.58317
        execution.n: 499
        relaxed: 65.13026
        relaxed.n: 499
        strict: 62.12425
        strict.n: 499
        robustness: 66.19145
        robustness.n: 499
      database=ade20k-explanations; parser=regex; perturbation=word_swap:
        parse: 97.0
        parse.n: 500
        execution: 97.0
        execution.n: 500
        relaxed: 86.2
        relaxed.n: 500
        strict: 85.2
        strict.n: 500
        robustness: 87.60163
        robustness.n: 500
      database=ade20k-explanations; parser=smollm2-135m paper; perturbation=grammar:
        parse: 100.0
        parse.n: 443
        execution: 99.77427
        execution.n: 443
        relaxed: 95.03386
        relaxed.n: 443
        strict: 94.35666
        strict.n: 443
        robustness: 97.90698
        robustness.n: 443
      database=ade20k-explanations; parser=smollm2-135m paper; perturbation=spelling:
        parse: 99.59596
        parse.n: 495
        execution: 99.39394
        execution.n: 495
        relaxed: 60.80808
        relaxed.n: 495
        strict: 58.38384
        strict.n: 495
        robustness: 62.57796
        robustness.n: 495
      database=ade20k-explanations; parser=smollm2-135m paper; perturbation=synonym:
        parse: 99.73262
        parse.n: 374
        execution: 98.93048
        execution.n: 374
        relaxed: 90.37433
        relaxed.n: 374
        strict: 89.30481
        strict.n: 374
        robustness: 93.37017
        robustness.n: 374
      database=ade20k-explanations; parser=smollm2-135m paper; perturbation=telegraphic:
        parse: 99.59759
        parse.n: 497
        execution: 97.78672
        execution.n: 497
        relaxed: 64.78873
        relaxed.n: 497
        strict: 62.17304
        strict.n: 497
        robustness: 66.66667
        robustness.n: 497
      database=ade20k-explanations; parser=smollm2-135m paper; perturbation=verbose:
        parse: 99.8
        parse.n: 500
        execution: 99.8
        execution.n: 500
        relaxed: 94.0
        relaxed.n: 500
        strict: 93.8
        strict.n: 500
        robustness: 96.70782
        robustness.n: 500
      database=ade20k-explanations; parser=smollm2-135m paper; perturbation=word_drop:
        parse: 99.1984
        parse.n: 499
        execution: 98.59719
        execution.n: 499
        relaxed: 56.51303
        relaxed.n: 499
        strict: 52.30461
        strict.n: 499
        robustness: 58.14433
        robustness.n: 499
      database=ade20k-explanations; parser=smollm2-135m paper; perturbation=word_swap:
        parse: 100.0
        parse.n: 500
        execution: 99.6
        execution.n: 500
        relaxed: 74.0
        relaxed.n: 500
        strict: 72.2
        strict.n: 500
        robustness: 76.13169
        robustness.n: 500
      database=ade20k-explanations; parser=smollm2-135m untuned; perturbation=grammar:
        parse: 0.0
        parse.n: 14
        execution: 0.0
        execution.n: 14
        relaxed: 0.0
        relaxed.n: 14
        strict: 0.0
        strict.n: 14
        robustness: null
        robustness.n: 14
      database=ade20k-explanations; parser=smollm2-135m untuned; perturbation=spelling:
        parse: 0.0
        parse.n: 16
        execution: 0.0
        execution.n: 16
        relaxed: 0.0
        relaxed.n: 16
        strict: 0.0
        strict.n: 16
        robustness: null
        robustness.n: 16
      database=ade20k-explanations; parser=smollm2-135m untuned; perturbation=synonym:
        parse: 0.0
        parse.n: 13
        execution: 0.0
        execution.n: 13
        relaxed: 0.0
        relaxed.n: 13
        strict: 0.0
        strict.n: 13
        robustness: null
        robustness.n: 13
      database=ade20k-explanations; parser=smollm2-135m untuned; perturbation=telegraphic:
        parse: 0.0
        parse.n: 16
        execution: 0.0
        execution.n: 16
        relaxed: 0.0
        relaxed.n: 16
        strict: 0.0
        strict.n: 16
        robustness: null
        robustness.n: 16
      database=ade20k-explanations; parser=smollm2-135m untuned; perturbation=verbose:
        parse: 0.0
        parse.n: 16
        execution: 0.0
        execution.n: 16
        relaxed: 0.0
        relaxed.n: 16
        strict: 0.0
        strict.n: 16
        robustness: null
        robustness.n: 16
      database=ade20k-explanations; parser=smollm2-135m untuned; perturbation=word_drop:
        parse: 0.0
        parse.n: 16
        execution: 0.0
        execution.n: 16
        relaxed: 0.0
        relaxed.n: 16
        strict: 0.0
        strict.n: 16
        robustness: null
        robustness.n: 16
      database=ade20k-explanations; parser=smollm2-135m untuned; perturbation=word_swap:
        parse: 0.0
        parse.n: 16
        execution: 0.0
        execution.n: 16
        relaxed: 0.0
        relaxed.n: 16
        strict: 0.0
        strict.n: 16
        robustness: null
        robustness.n: 16
      database=ade20k-explanations; parser=smollm2-360m paper; perturbation=grammar:
        parse: 100.0
        parse.n: 86
        execution: 59.30233
        execution.n: 86
        relaxed: 30.23256
        relaxed.n: 86
        strict: 30.23256
        strict.n: 86
        robustness: 96.2963
        robustness.n: 86
      database=ade20k-explanations; parser=smollm2-360m paper; perturbation=spelling:
        parse: 92.92929
        parse.n: 99
        execution: 64.64646
        execution.n: 99
        relaxed: 25.25253
        relaxed.n: 99
        strict: 23.23232
        strict.n: 99
        robustness: 67.56757
        robustness.n: 99
      database=ade20k-explanations; parser=smollm2-360m paper; perturbation=synonym:
        parse: 98.61111
        parse.n: 72
        execution: 72.22222
        execution.n: 72
        relaxed: 43.05556
        relaxed.n: 72
        strict: 41.66667
        strict.n: 72
        robustness: 106.8966
        robustness.n: 72
      database=ade20k-explanations; parser=smollm2-360m paper; perturbation=telegraphic:
        parse: 85.85859
        parse.n: 99
        execution: 58.58586
        execution.n: 99
        relaxed: 20.20202
        relaxed.n: 99
        strict: 18.18182
        strict.n: 99
        robustness: 54.05405
        robustness.n: 99
      database=ade20k-explanations; parser=smollm2-360m paper; perturbation=verbose:
        parse: 92.0
        parse.n: 100
        execution: 63.0
        execution.n: 100
        relaxed: 34.0
        relaxed.n: 100
        strict: 33.0
        strict.n: 100
        robustness: 91.89189
        robustness.n: 100
      database=ade20k-explanations; parser=smollm2-360m paper; perturbation=word_drop:
        parse: 96.0
        parse.n: 100
        execution: 63.0
        execution.n: 100
        relaxed: 19.0
        relaxed.n: 100
        strict: 16.0
        strict.n: 100
        robustness: 51.35135
        robustness.n: 100
      database=ade20k-explanations; parser=smollm2-360m paper; perturbation=word_swap:
        parse: 97.0
        parse.n: 100
        execution: 67.0
        execution.n: 100
        relaxed: 26.0
        relaxed.n: 100
        strict: 26.0
        strict.n: 100
        robustness: 70.27027
        robustness.n: 100
      database=ade20k-explanations; parser=smollm2-360m untuned; perturbation=grammar:
        parse: 0.0
        parse.n: 14
        execution: 0.0
        execution.n: 14
        relaxed: 0.0
        relaxed.n: 14
        strict: 0.0
        strict.n: 14
        robustness: null
        robustness.n: 14
      database=ade20k-explanations; parser=smollm2-360m untuned; perturbation=spelling:
        parse: 0.0
        parse.n: 16
        execution: 0.0
        execution.n: 16
        relaxed: 0.0
        relaxed.n: 16
        strict: 0.0
        strict.n: 16
        robustness: null
        robustness.n: 16
      database=ade20k-explanations; parser=smollm2-360m untuned; perturbation=synonym:
        parse: 0.0
        parse.n: 13
        execution: 0.0
        execution.n: 13
        relaxed: 0.0
        relaxed.n: 13
        strict: 0.0
        strict.n: 13
        robustness: null
        robustness.n: 13
      database=ade20k-explanations; parser=smollm2-360m untuned; perturbation=telegraphic:
        parse: 0.0
        parse.n: 16
        execution: 0.0
        execution.n: 16
        relaxed: 0.0
        relaxed.n: 16
        strict: 0.0
        strict.n: 16
        robustness: null
        robustness.n: 16
      database=ade20k-explanations; parser=smollm2-360m untuned; perturbation=verbose:
        parse: 0.0
        parse.n: 16
        execution: 0.0
        execution.n: 16
        relaxed: 0.0
        relaxed.n: 16
        strict: 0.0
        strict.n: 16
        robustness: null
        robustness.n: 16
      database=ade20k-explanations; parser=smollm2-360m untuned; perturbation=word_drop:
        parse: 0.0
        parse.n: 16
        execution: 0.0
        execution.n: 16
        relaxed: 0.0
        relaxed.n: 16
        strict: 0.0
        strict.n: 16
        robustness: null
        robustness.n: 16
      database=ade20k-explanations; parser=smollm2-360m untuned; perturbation=word_swap:
        parse: 0.0
        parse.n: 16
        execution: 0.0
        execution.n: 16
        relaxed: 0.0
        relaxed.n: 16
        strict: 0.0
        strict.n: 16
        robustness: null
        robustness.n: 16
      database=ade20k-explanations; parser=zero; perturbation=grammar:
        parse: 100.0
        parse.n: 443
        execution: 100.0
        execution.n: 443
        relaxed: 2.031603
        relaxed.n: 443
        strict: 0.0
        strict.n: 443
        robustness: 100.0
        robustness.n: 443
      database=ade20k-explanations; parser=zero; perturbation=spelling:
        parse: 100.0
        parse.n: 495
        execution: 100.0
        execution.n: 495
        relaxed: 2.626263
        relaxed.n: 495
        strict: 0.0
        strict.n: 495
        robustness: 100.0
        robustness.n: 495
      database=ade20k-explanations; parser=zero; perturbation=synonym:
        parse: 100.0
        parse.n: 374
        execution: 100.0
        execution.n: 374
        relaxed: 2.941176
        relaxed.n: 374
        strict: 0.0
        strict.n: 374
        robustness: 100.0
        robustness.n: 374
      database=ade20k-explanations; parser=zero; perturbation=telegraphic:
        parse: 100.0
        parse.n: 497
        execution: 100.0
        execution.n: 497
        relaxed: 2.615694
        relaxed.n: 497
        strict: 0.0
        strict.n: 497
        robustness: 100.0
        robustness.n: 497
      database=ade20k-explanations; parser=zero; perturbation=verbose:
        parse: 100.0
        parse.n: 500
        execution: 100.0
        execution.n: 500
        relaxed: 2.6
        relaxed.n: 500
        strict: 0.0
        strict.n: 500
        robustness: 100.0
        robustness.n: 500
      database=ade20k-explanations; parser=zero; perturbation=word_drop:
        parse: 100.0
        parse.n: 499
        execution: 100.0
        execution.n: 499
        relaxed: 2.60521
        relaxed.n: 499
        strict: 0.0
        strict.n: 499
        robustness: 100.0
        robustness.n: 499
      database=ade20k-explanations; parser=zero; perturbation=word_swap:
        parse: 100.0
        parse.n: 500
        execution: 100.0
        execution.n: 500
        relaxed: 2.6
        relaxed.n: 500
        strict: 0.0
        strict.n: 500
        robustness: 100.0
        robustness.n: 500
    questions/04-consistency:
      database=ade20k-explanations; parser=regex:
        consistency: 95.30892
        consistency.n: 874
        sanity: 100.0
        sanity.n: 3959
      database=ade20k-explanations; parser=smollm2-135m paper:
        consistency: 92.66055
        consistency.n: 872
        sanity: 99.95036
        sanity.n: 4029
      database=ade20k-explanations; parser=smollm2-360m paper:
        consistency: 80.34188
        consistency.n: 117
        sanity: 100.0
        sanity.n: 539
      database=ade20k-explanations; parser=zero:
        consistency: 100.0
        consistency.n: 874
        sanity: 100.0
        sanity.n: 4108
    questions/05-ood:
      database=ade20k-explanations; part=rephrasings; parser=regex:
        execution: 90.10989
        execution.n: 182
        refused: 9.89011
        refused.n: 182
        relaxed: 35.71429
        relaxed.n: 182
        strict: 35.16484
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
      database=ade20k-explanations; part=rephrasings; parser=smollm2-135m untuned:
        execution: 0.0
        execution.n: 60
        refused: 0.0
        refused.n: 60
        relaxed: 0.0
        relaxed.n: 60
        strict: 0.0
        strict.n: 60
      database=ade20k-explanations; part=rephrasings; parser=smollm2-360m paper:
        execution: 56.66667
        execution.n: 60
        refused: 0.0
        refused.n: 60
        relaxed: 15.0
        relaxed.n: 60
        strict: 13.33333
        strict.n: 60
      database=ade20k-explanations; part=rephrasings; parser=smollm2-360m untuned:
        execution: 0.0
        execution.n: 60
        refused: 0.0
        refused.n: 60
        relaxed: 0.0
        relaxed.n: 60
        strict: 0.0
        strict.n: 60
      database=ade20k-explanations; part=rephrasings; parser=zero:
        execution: 100.0
        execution.n: 182
        refused: 0.0
        refused.n: 182
        relaxed: 1.098901
        relaxed.n: 182
        strict: 0.5494505
        strict.n: 182
      database=ade20k-explanations; part=constructs; parser=regex:
        execution: 88.98305
        execution.n: 118
        refused: 11.01695
        refused.n: 118
        relaxed: 0.8474576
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
      database=ade20k-explanations; part=constructs; parser=smollm2-135m untuned:
        execution: 0.0
        execution.n: 40
        refused: 0.0
        refused.n: 40
        relaxed: 0.0
        relaxed.n: 40
        strict: 0.0
        strict.n: 40
      database=ade20k-explanations; part=constructs; parser=smollm2-360m paper:
        execution: 50.0
        execution.n: 40
        refused: 0.0
        refused.n: 40
        relaxed: 5.0
        relaxed.n: 40
        strict: 0.0
        strict.n: 40
      database=ade20k-explanations; part=constructs; parser=smollm2-360m untuned:
        execution: 0.0
        execution.n: 40
        refused: 0.0
        refused.n: 40
        relaxed: 0.0
        relaxed.n: 40
        strict: 0.0
        strict.n: 40
      database=ade20k-explanations; part=constructs; parser=zero:
        execution: 100.0
        execution.n: 118
        refused: 0.0
        refused.n: 118
        relaxed: 0.0
        relaxed.n: 118
        strict: 0.0
        strict.n: 118
    questions/06-ood-categories:
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=regex:
        match: 0.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m paper:
        match: 0.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 7
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-360m paper:
        match: 0.0
        match.n: 7
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 7
      database=ade20k-explanations; part=rephrasings; category=alias_usage; parser=zero:
        match: 0.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=regex:
        match: 35.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m paper:
        match: 40.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 7
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-360m paper:
        match: 28.57143
        match.n: 7
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 7
      database=ade20k-explanations; part=rephrasings; category=ambiguous_wording; parser=zero:
        match: 0.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=regex:
        match: 40.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m paper:
        match: 65.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 6
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-360m paper:
        match: 0.0
        match.n: 6
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 6
      database=ade20k-explanations; part=rephrasings; category=comparative; parser=zero:
        match: 0.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=regex:
        match: 30.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m paper:
        match: 65.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 7
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-360m paper:
        match: 14.28571
        match.n: 7
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 7
      database=ade20k-explanations; part=rephrasings; category=double_negation; parser=zero:
        match: 0.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=regex:
        match: 47.61905
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m paper:
        match: 38.09524
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 7
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-360m paper:
        match: 28.57143
        match.n: 7
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 7
      database=ade20k-explanations; part=rephrasings; category=informal_question; parser=zero:
        match: 0.0
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=regex:
        match: 45.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m paper:
        match: 45.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 6
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-360m paper:
        match: 16.66667
        match.n: 6
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 6
      database=ade20k-explanations; part=rephrasings; category=multi_step; parser=zero:
        match: 0.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=negation; parser=regex:
        match: 19.04762
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m paper:
        match: 42.85714
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 7
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-360m paper:
        match: 14.28571
        match.n: 7
      database=ade20k-explanations; part=rephrasings; category=negation; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 7
      database=ade20k-explanations; part=rephrasings; category=negation; parser=zero:
        match: 0.0
        match.n: 21
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=regex:
        match: 70.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m paper:
        match: 80.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 6
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-360m paper:
        match: 0.0
        match.n: 6
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 6
      database=ade20k-explanations; part=rephrasings; category=nested_question; parser=zero:
        match: 0.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=regex:
        match: 35.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m paper:
        match: 45.0
        match.n: 20
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 7
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-360m paper:
        match: 28.57143
        match.n: 7
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 7
      database=ade20k-explanations; part=rephrasings; category=zero_threshold; parser=zero:
        match: 10.0
        match.n: 20
      database=ade20k-explanations; part=constructs; category=case_expression; parser=regex:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=case_expression; parser=smollm2-135m paper:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=case_expression; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=case_expression; parser=smollm2-360m paper:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=case_expression; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=case_expression; parser=zero:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=regex:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-135m paper:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-360m paper:
        match: 50.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=chained_filter; parser=zero:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=correlated_subquery; parser=regex:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=correlated_subquery; parser=smollm2-135m paper:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=correlated_subquery; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=correlated_subquery; parser=smollm2-360m paper:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=correlated_subquery; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=correlated_subquery; parser=zero:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=cross_class_difference; parser=regex:
        match: 0.0
        match.n: 11
      database=ade20k-explanations; part=constructs; category=cross_class_difference; parser=smollm2-135m paper:
        match: 0.0
        match.n: 11
      database=ade20k-explanations; part=constructs; category=cross_class_difference; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=cross_class_difference; parser=smollm2-360m paper:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=cross_class_difference; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=cross_class_difference; parser=zero:
        match: 0.0
        match.n: 11
      database=ade20k-explanations; part=constructs; category=having_complex; parser=regex:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=having_complex; parser=smollm2-135m paper:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=having_complex; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=having_complex; parser=smollm2-360m paper:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=having_complex; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=having_complex; parser=zero:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=relative_comparison; parser=regex:
        match: 8.333333
        match.n: 12
      database=ade20k-explanations; part=constructs; category=relative_comparison; parser=smollm2-135m paper:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=relative_comparison; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=relative_comparison; parser=smollm2-360m paper:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=relative_comparison; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=relative_comparison; parser=zero:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=string_pattern; parser=regex:
        match: 0.0
        match.n: 11
      database=ade20k-explanations; part=constructs; category=string_pattern; parser=smollm2-135m paper:
        match: 0.0
        match.n: 11
      database=ade20k-explanations; part=constructs; category=string_pattern; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=string_pattern; parser=smollm2-360m paper:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=string_pattern; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=string_pattern; parser=zero:
        match: 0.0
        match.n: 11
      database=ade20k-explanations; part=constructs; category=subquery_select; parser=regex:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=subquery_select; parser=smollm2-135m paper:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=subquery_select; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=subquery_select; parser=smollm2-360m paper:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=subquery_select; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=subquery_select; parser=zero:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=window_function; parser=regex:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=window_function; parser=smollm2-135m paper:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=window_function; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=window_function; parser=smollm2-360m paper:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=window_function; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=window_function; parser=zero:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=xor_logic; parser=regex:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=xor_logic; parser=smollm2-135m paper:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; part=constructs; category=xor_logic; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=xor_logic; parser=smollm2-360m paper:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=xor_logic; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; part=constructs; category=xor_logic; parser=zero:
        match: 0.0
        match.n: 12
    questions/07-types:
      database=ade20k-explanations; type=percent_simple; parser=regex:
        match: 100.0
        match.n: 79
      database=ade20k-explanations; type=percent_simple; parser=smollm2-135m paper:
        match: 100.0
        match.n: 79
      database=ade20k-explanations; type=percent_simple; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 16
      database=ade20k-explanations; type=percent_simple; parser=smollm2-360m paper:
        match: 81.25
        match.n: 16
      database=ade20k-explanations; type=percent_simple; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 16
      database=ade20k-explanations; type=percent_simple; parser=zero:
        match: 6.329114
        match.n: 79
      database=ade20k-explanations; type=cooccur; parser=regex:
        match: 100.0
        match.n: 73
      database=ade20k-explanations; type=cooccur; parser=smollm2-135m paper:
        match: 89.0411
        match.n: 73
      database=ade20k-explanations; type=cooccur; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 14
      database=ade20k-explanations; type=cooccur; parser=smollm2-360m paper:
        match: 0.0
        match.n: 14
      database=ade20k-explanations; type=cooccur; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 14
      database=ade20k-explanations; type=cooccur; parser=zero:
        match: 0.0
        match.n: 73
      database=ade20k-explanations; type=topk_objects; parser=regex:
        match: 100.0
        match.n: 42
      database=ade20k-explanations; type=topk_objects; parser=smollm2-135m paper:
        match: 100.0
        match.n: 42
      database=ade20k-explanations; type=topk_objects; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 8
      database=ade20k-explanations; type=topk_objects; parser=smollm2-360m paper:
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=topk_objects; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 8
      database=ade20k-explanations; type=topk_objects; parser=zero:
        match: 0.0
        match.n: 42
      database=ade20k-explanations; type=percent_exclude; parser=regex:
        match: 100.0
        match.n: 41
      database=ade20k-explanations; type=percent_exclude; parser=smollm2-135m paper:
        match: 95.12195
        match.n: 41
      database=ade20k-explanations; type=percent_exclude; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 8
      database=ade20k-explanations; type=percent_exclude; parser=smollm2-360m paper:
        match: 75.0
        match.n: 8
      database=ade20k-explanations; type=percent_exclude; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 8
      database=ade20k-explanations; type=percent_exclude; parser=zero:
        match: 7.317073
        match.n: 41
      database=ade20k-explanations; type=combos; parser=regex:
        match: 100.0
        match.n: 39
      database=ade20k-explanations; type=combos; parser=smollm2-135m paper:
        match: 97.4359
        match.n: 39
      database=ade20k-explanations; type=combos; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 8
      database=ade20k-explanations; type=combos; parser=smollm2-360m paper:
        match: 0.0
        match.n: 8
      database=ade20k-explanations; type=combos; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 8
      database=ade20k-explanations; type=combos; parser=zero:
        match: 0.0
        match.n: 39
      database=ade20k-explanations; type=topclass; parser=regex:
        match: 96.9697
        match.n: 33
      database=ade20k-explanations; type=topclass; parser=smollm2-135m paper:
        match: 100.0
        match.n: 33
      database=ade20k-explanations; type=topclass; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 6
      database=ade20k-explanations; type=topclass; parser=smollm2-360m paper:
        match: 0.0
        match.n: 6
      database=ade20k-explanations; type=topclass; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 6
      database=ade20k-explanations; type=topclass; parser=zero:
        match: 0.0
        match.n: 33
      database=ade20k-explanations; type=percent_prob; parser=regex:
        match: 100.0
        match.n: 30
      database=ade20k-explanations; type=percent_prob; parser=smollm2-135m paper:
        match: 100.0
        match.n: 30
      database=ade20k-explanations; type=percent_prob; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 6
      database=ade20k-explanations; type=percent_prob; parser=smollm2-360m paper:
        match: 50.0
        match.n: 6
      database=ade20k-explanations; type=percent_prob; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 6
      database=ade20k-explanations; type=percent_prob; parser=zero:
        match: 6.666667
        match.n: 30
      database=ade20k-explanations; type=cross_class_comparison; parser=regex:
        match: 82.35294
        match.n: 17
      database=ade20k-explanations; type=cross_class_comparison; parser=smollm2-135m paper:
        match: 100.0
        match.n: 17
      database=ade20k-explanations; type=cross_class_comparison; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 3
      database=ade20k-explanations; type=cross_class_comparison; parser=smollm2-360m paper:
        match: 0.0
        match.n: 3
      database=ade20k-explanations; type=cross_class_comparison; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 3
      database=ade20k-explanations; type=cross_class_comparison; parser=zero:
        match: 0.0
        match.n: 17
      database=ade20k-explanations; type=objects_per_image_stats; parser=regex:
        match: 100.0
        match.n: 15
      database=ade20k-explanations; type=objects_per_image_stats; parser=smollm2-135m paper:
        match: 100.0
        match.n: 15
      database=ade20k-explanations; type=objects_per_image_stats; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 3
      database=ade20k-explanations; type=objects_per_image_stats; parser=smollm2-360m paper:
        match: 0.0
        match.n: 3
      database=ade20k-explanations; type=objects_per_image_stats; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 3
      database=ade20k-explanations; type=objects_per_image_stats; parser=zero:
        match: 0.0
        match.n: 15
      database=ade20k-explanations; type=set_difference; parser=regex:
        match: 80.0
        match.n: 15
      database=ade20k-explanations; type=set_difference; parser=smollm2-135m paper:
        match: 100.0
        match.n: 15
      database=ade20k-explanations; type=set_difference; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 3
      database=ade20k-explanations; type=set_difference; parser=smollm2-360m paper:
        match: 0.0
        match.n: 3
      database=ade20k-explanations; type=set_difference; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 3
      database=ade20k-explanations; type=set_difference; parser=zero:
        match: 0.0
        match.n: 15
      database=ade20k-explanations; type=count_distinct_objects; parser=regex:
        match: 100.0
        match.n: 12
      database=ade20k-explanations; type=count_distinct_objects; parser=smollm2-135m paper:
        match: 100.0
        match.n: 12
      database=ade20k-explanations; type=count_distinct_objects; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=count_distinct_objects; parser=smollm2-360m paper:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=count_distinct_objects; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=count_distinct_objects; parser=zero:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; type=threshold_query; parser=regex:
        match: 100.0
        match.n: 12
      database=ade20k-explanations; type=threshold_query; parser=smollm2-135m paper:
        match: 83.33333
        match.n: 12
      database=ade20k-explanations; type=threshold_query; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=threshold_query; parser=smollm2-360m paper:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=threshold_query; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=threshold_query; parser=zero:
        match: 0.0
        match.n: 12
      database=ade20k-explanations; type=percent_and; parser=regex:
        match: 100.0
        match.n: 11
      database=ade20k-explanations; type=percent_and; parser=smollm2-135m paper:
        match: 100.0
        match.n: 11
      database=ade20k-explanations; type=percent_and; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=percent_and; parser=smollm2-360m paper:
        match: 50.0
        match.n: 2
      database=ade20k-explanations; type=percent_and; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=percent_and; parser=zero:
        match: 0.0
        match.n: 11
      database=ade20k-explanations; type=existence_check; parser=regex:
        match: 100.0
        match.n: 9
      database=ade20k-explanations; type=existence_check; parser=smollm2-135m paper:
        match: 100.0
        match.n: 9
      database=ade20k-explanations; type=existence_check; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=existence_check; parser=smollm2-360m paper:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=existence_check; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=existence_check; parser=zero:
        match: 11.11111
        match.n: 9
      database=ade20k-explanations; type=least_common; parser=regex:
        match: 100.0
        match.n: 9
      database=ade20k-explanations; type=least_common; parser=smollm2-135m paper:
        match: 100.0
        match.n: 9
      database=ade20k-explanations; type=least_common; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=least_common; parser=smollm2-360m paper:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=least_common; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=least_common; parser=zero:
        match: 0.0
        match.n: 9
      database=ade20k-explanations; type=absence_count; parser=regex:
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=absence_count; parser=smollm2-135m paper:
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=absence_count; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=absence_count; parser=smollm2-360m paper:
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=absence_count; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=absence_count; parser=zero:
        match: 0.0
        match.n: 8
      database=ade20k-explanations; type=class_count; parser=regex:
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=class_count; parser=smollm2-135m paper:
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=class_count; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=class_count; parser=smollm2-360m paper:
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=class_count; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=class_count; parser=zero:
        match: 0.0
        match.n: 8
      database=ade20k-explanations; type=conditional_cooccur; parser=regex:
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=conditional_cooccur; parser=smollm2-135m paper:
        match: 87.5
        match.n: 8
      database=ade20k-explanations; type=conditional_cooccur; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=conditional_cooccur; parser=smollm2-360m paper:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=conditional_cooccur; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=conditional_cooccur; parser=zero:
        match: 0.0
        match.n: 8
      database=ade20k-explanations; type=images_with_exact_count; parser=regex:
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=images_with_exact_count; parser=smollm2-135m paper:
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=images_with_exact_count; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=images_with_exact_count; parser=smollm2-360m paper:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=images_with_exact_count; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=images_with_exact_count; parser=zero:
        match: 0.0
        match.n: 8
      database=ade20k-explanations; type=percent_or; parser=regex:
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=percent_or; parser=smollm2-135m paper:
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=percent_or; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=percent_or; parser=smollm2-360m paper:
        match: 100.0
        match.n: 2
      database=ade20k-explanations; type=percent_or; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=percent_or; parser=zero:
        match: 25.0
        match.n: 8
      database=ade20k-explanations; type=set_intersection; parser=regex:
        match: 87.5
        match.n: 8
      database=ade20k-explanations; type=set_intersection; parser=smollm2-135m paper:
        match: 100.0
        match.n: 8
      database=ade20k-explanations; type=set_intersection; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=set_intersection; parser=smollm2-360m paper:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=set_intersection; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 2
      database=ade20k-explanations; type=set_intersection; parser=zero:
        match: 0.0
        match.n: 8
      database=ade20k-explanations; type=all_objects; parser=regex:
        match: 100.0
        match.n: 7
      database=ade20k-explanations; type=all_objects; parser=smollm2-135m paper:
        match: 100.0
        match.n: 7
      database=ade20k-explanations; type=all_objects; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 1
      database=ade20k-explanations; type=all_objects; parser=smollm2-360m paper:
        match: 0.0
        match.n: 1
      database=ade20k-explanations; type=all_objects; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 1
      database=ade20k-explanations; type=all_objects; parser=zero:
        match: 0.0
        match.n: 7
      database=ade20k-explanations; type=all_classes; parser=regex:
        match: 100.0
        match.n: 4
      database=ade20k-explanations; type=all_classes; parser=smollm2-135m paper:
        match: 100.0
        match.n: 4
      database=ade20k-explanations; type=all_classes; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 1
      database=ade20k-explanations; type=all_classes; parser=smollm2-360m paper:
        match: 0.0
        match.n: 1
      database=ade20k-explanations; type=all_classes; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 1
      database=ade20k-explanations; type=all_classes; parser=zero:
        match: 0.0
        match.n: 4
      database=ade20k-explanations; type=object_ratio; parser=regex:
        match: 100.0
        match.n: 4
      database=ade20k-explanations; type=object_ratio; parser=smollm2-135m paper:
        match: 100.0
        match.n: 4
      database=ade20k-explanations; type=object_ratio; parser=smollm2-135m untuned:
        match: 0.0
        match.n: 1
      database=ade20k-explanations; type=object_ratio; parser=smollm2-360m paper:
        match: 0.0
        match.n: 1
      database=ade20k-explanations; type=object_ratio; parser=smollm2-360m untuned:
        match: 0.0
        match.n: 1
      database=ade20k-explanations; type=object_ratio; parser=zero:
        match: 0.0
        match.n: 4
    questions/08-differences:
      database=ade20k-explanations; questions=constructs; parser=smollm2-135m paper:
        gain: 0.0
        gain.n: 118
      database=ade20k-explanations; questions=constructs; parser=smollm2-135m untuned:
        gain: 0.0
        gain.n: 40
      database=ade20k-explanations; questions=constructs; parser=smollm2-360m paper:
        gain: 0.0
        gain.n: 40
      database=ade20k-explanations; questions=constructs; parser=smollm2-360m untuned:
        gain: 0.0
        gain.n: 40
      database=ade20k-explanations; questions=fresh; parser=smollm2-135m paper:
        gain: -1.6
        gain.n: 500
      database=ade20k-explanations; questions=fresh; parser=smollm2-135m untuned:
        gain: -99.0
        gain.n: 100
      database=ade20k-explanations; questions=fresh; parser=smollm2-360m paper:
        gain: -62.0
        gain.n: 100
      database=ade20k-explanations; questions=fresh; parser=smollm2-360m untuned:
        gain: -99.0
        gain.n: 100
      database=ade20k-explanations; questions=grammar; parser=smollm2-135m paper:
        gain: -0.4514673
        gain.n: 443
      database=ade20k-explanations; questions=grammar; parser=smollm2-135m untuned:
        gain: -100.0
        gain.n: 14
      database=ade20k-explanations; questions=grammar; parser=smollm2-360m paper:
        gain: -65.11628
        gain.n: 86
      database=ade20k-explanations; questions=grammar; parser=smollm2-360m untuned:
        gain: -100.0
        gain.n: 14
      database=ade20k-explanations; questions=rephrasings; parser=smollm2-135m paper:
        gain: 8.791209
        gain.n: 182
      database=ade20k-explanations; questions=rephrasings; parser=smollm2-135m untuned:
        gain: -38.33333
        gain.n: 60
      database=ade20k-explanations; questions=rephrasings; parser=smollm2-360m paper:
        gain: -25.0
        gain.n: 60
      database=ade20k-explanations; questions=rephrasings; parser=smollm2-360m untuned:
        gain: -38.33333
        gain.n: 60
      database=ade20k-explanations; questions=spelling; parser=smollm2-135m paper:
        gain: 3.232323
        gain.n: 495
      database=ade20k-explanations; questions=spelling; parser=smollm2-135m untuned:
        gain: -62.5
        gain.n: 16
      database=ade20k-explanations; questions=spelling; parser=smollm2-360m paper:
        gain: -38.38384
        gain.n: 99
      database=ade20k-explanations; questions=spelling; parser=smollm2-360m untuned:
        gain: -62.5
        gain.n: 16
      database=ade20k-explanations; questions=synonym; parser=smollm2-135m paper:
        gain: 1.069519
        gain.n: 374
      database=ade20k-explanations; questions=synonym; parser=smollm2-135m untuned:
        gain: -100.0
        gain.n: 13
      database=ade20k-explanations; questions=synonym; parser=smollm2-360m paper:
        gain: -52.77778
        gain.n: 72
      database=ade20k-explanations; questions=synonym; parser=smollm2-360m untuned:
        gain: -100.0
        gain.n: 13
      database=ade20k-explanations; questions=telegraphic; parser=smollm2-135m paper:
        gain: -26.35815
        gain.n: 497
      database=ade20k-explanations; questions=telegraphic; parser=smollm2-135m untuned:
        gain: -100.0
        gain.n: 16
      database=ade20k-explanations; questions=telegraphic; parser=smollm2-360m paper:
        gain: -72.72727
        gain.n: 99
      database=ade20k-explanations; questions=telegraphic; parser=smollm2-360m untuned:
        gain: -100.0
        gain.n: 16
      database=ade20k-explanations; questions=verbose; parser=smollm2-135m paper:
        gain: -4.4
        gain.n: 500
      database=ade20k-explanations; questions=verbose; parser=smollm2-135m untuned:
        gain: -100.0
        gain.n: 16
      database=ade20k-explanations; questions=verbose; parser=smollm2-360m paper:
        gain: -66.0
        gain.n: 100
      database=ade20k-explanations; questions=verbose; parser=smollm2-360m untuned:
        gain: -100.0
        gain.n: 16
      database=ade20k-explanations; questions=word_drop; parser=smollm2-135m paper:
        gain: -9.819639
        gain.n: 499
      database=ade20k-explanations; questions=word_drop; parser=smollm2-135m untuned:
        gain: -62.5
        gain.n: 16
      database=ade20k-explanations; questions=word_drop; parser=smollm2-360m paper:
        gain: -47.0
        gain.n: 100
      database=ade20k-explanations; questions=word_drop; parser=smollm2-360m untuned:
        gain: -62.5
        gain.n: 16
      database=ade20k-explanations; questions=word_swap; parser=smollm2-135m paper:
        gain: -13.0
        gain.n: 500
      database=ade20k-explanations; questions=word_swap; parser=smollm2-135m untuned:
        gain: -93.75
        gain.n: 16
      database=ade20k-explanations; questions=word_swap; parser=smollm2-360m paper:
        gain: -63.0
        gain.n: 100
      database=ade20k-explanations; questions=word_swap; parser=smollm2-360m untuned:
        gain: -93.75
        gain.n: 16
      database=pascal-parts; questions=transfer; parser=smollm2-135m paper:
        gain: -25.2
        gain.n: 500
      database=pascal-parts; questions=transfer; parser=smollm2-135m untuned:
        gain: -100.0
        gain.n: 100
      database=pascal-parts; questions=transfer; parser=smollm2-360m paper:
        gain: -75.0
        gain.n: 100
      database=pascal-parts; questions=transfer; parser=smollm2-360m untuned:
        gain: -100.0
        gain.n: 100
  trials:
    stage=train:
      losses.rows: 180
      parsers.rows: 1
      losses.examples: 2172.0
      losses.learning_rate: 0.0006033333
      losses.loss: 0.1135964
      losses.validation_loss: 0.01066257
      parsers.validation_score: 93.33333
      parsers.label.length: 18.0
    stage=brief:
      losses.rows: 16
      parsers.rows: 1
      losses.examples: 136.0
      losses.learning_rate: 0.0006375
      losses.loss: 0.5234491
      losses.validation_loss: null
      parsers.validation_score: null
      parsers.label.length: 18.0
    stage=untuned; model=smollm2-135m:
      losses.rows: 0
      parsers.rows: 1
      parsers.validation_score: null
      parsers.label.length: 20.0
    stage=untuned; model=smollm2-360m:
      losses.rows: 0
      parsers.rows: 1
      parsers.validation_score: null
      parsers.label.length: 20.0
    stage=test; questions=fresh:
      answers.rows: 500
      answers.confidence: 0.9045441
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 0.998
      answers.executed: 0.998
      answers.relaxed: 0.972
      answers.partial: 0.006
      answers.strict: 0.968
      answers.sane: 1.0
      answers.trivial: 0.038
      answers.question_set.length: 5.0
      answers.type.length: 12.472
      answers.question.length: 53.73
      answers.gold.length: 109.2
      answers.parser.length: 18.0
      answers.output.length: 125.648
      answers.predicted.length: 107.648
      answers.reason.length: 0.166
      answers.answer.length: 16.0
    stage=test; questions=ood:
      answers.rows: 300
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
    stage=test; questions=synonym:
      answers.rows: 374
      answers.confidence: 0.8424437
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 0.9973262
      answers.executed: 0.9893048
      answers.relaxed: 0.9037433
      answers.partial: 0.0
      answers.strict: 0.8930481
      answers.sane: 1.0
      answers.trivial: 0.04010695
      answers.question_set.length: 7.0
      answers.type.length: 12.23797
      answers.question.length: 55.36096
      answers.gold.length: 108.2406
      answers.parser.length: 18.0
      answers.output.length: 127.5481
      answers.predicted.length: 109.5481
      answers.reason.length: 0.9812834
      answers.answer.length: 16.0
    stage=test; questions=verbose:
      answers.rows: 500
      answers.confidence: 0.8603793
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 0.998
      answers.executed: 0.998
      answers.relaxed: 0.94
      answers.partial: 0.004
      answers.strict: 0.938
      answers.sane: 1.0
      answers.trivial: 0.038
      answers.question_set.length: 7.0
      answers.type.length: 12.472
      answers.question.length: 100.104
      answers.gold.length: 109.2
      answers.parser.length: 18.0
      answers.output.length: 125.956
      answers.predicted.length: 107.956
      answers.reason.length: 0.166
      answers.answer.length: 16.0
    stage=test; questions=spelling:
      answers.rows: 495
      answers.confidence: 0.7606552
      answers.refused: 0.0
      answers.fenced: 0.9979798
      answers.parsed: 0.9959596
      answers.executed: 0.9939394
      answers.relaxed: 0.6080808
      answers.partial: 0.03838384
      answers.strict: 0.5838384
      answers.sane: 1.0
      answers.trivial: 0.03838384
      answers.question_set.length: 8.0
      answers.type.length: 12.47677
      answers.question.length: 53.72929
      answers.gold.length: 109.3152
      answers.parser.length: 18.0
      answers.output.length: 127.7313
      answers.predicted.length: 109.004
      answers.reason.length: 0.6484848
      answers.answer.length: 16.0
    stage=test; questions=telegraphic:
      answers.rows: 497
      answers.confidence: 0.6644435
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 0.9959759
      answers.executed: 0.9778672
      answers.relaxed: 0.6478873
      answers.partial: 0.01207243
      answers.strict: 0.6217304
      answers.sane: 1.0
      answers.trivial: 0.03822938
      answers.question_set.length: 11.0
      answers.type.length: 12.42857
      answers.question.length: 42.39839
      answers.gold.length: 109.4346
      answers.parser.length: 18.0
      answers.output.length: 126.5614
      answers.predicted.length: 108.5614
      answers.reason.length: 1.89336
      answers.answer.length: 16.0
    stage=test; questions=word_swap:
      answers.rows: 500
      answers.confidence: 0.7566587
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 1.0
      answers.executed: 0.996
      answers.relaxed: 0.74
      answers.partial: 0.008
      answers.strict: 0.722
      answers.sane: 0.997992
      answers.trivial: 0.038
      answers.question_set.length: 9.0
      answers.type.length: 12.472
      answers.question.length: 53.73
      answers.gold.length: 109.2
      answers.parser.length: 18.0
      answers.output.length: 127.684
      answers.predicted.length: 109.684
      answers.reason.length: 0.332
      answers.answer.length: 16.0
    stage=test; questions=grammar:
      answers.rows: 443
      answers.confidence: 0.8641439
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 1.0
      answers.executed: 0.9977427
      answers.relaxed: 0.9503386
      answers.partial: 0.002257336
      answers.strict: 0.9435666
      answers.sane: 1.0
      answers.trivial: 0.03160271
      answers.question_set.length: 7.0
      answers.type.length: 12.40406
      answers.question.length: 52.9526
      answers.gold.length: 110.8465
      answers.parser.length: 18.0
      answers.output.length: 128.088
      answers.predicted.length: 110.088
      answers.reason.length: 0.2799097
      answers.answer.length: 16.0
    stage=test; questions=word_drop:
      answers.rows: 499
      answers.confidence: 0.7140902
      answers.refused: 0.0
      answers.fenced: 0.997996
      answers.parsed: 0.991984
      answers.executed: 0.9859719
      answers.relaxed: 0.5651303
      answers.partial: 0.01803607
      answers.strict: 0.5230461
      answers.sane: 1.0
      answers.trivial: 0.03807615
      answers.question_set.length: 9.0
      answers.type.length: 12.47495
      answers.question.length: 47.35671
      answers.gold.length: 109.3307
      answers.parser.length: 18.0
      answers.output.length: 125.0441
      answers.predicted.length: 106.3896
      answers.reason.length: 1.208417
      answers.answer.length: 16.0
    stage=sample; questions=fresh:
      answers.rows: 100
      answers.confidence: 0.209554
      answers.refused: 0.0
      answers.fenced: 0.99
      answers.parsed: 0.98
      answers.executed: 0.67
      answers.relaxed: 0.37
      answers.partial: 0.01
      answers.strict: 0.37
      answers.sane: 1.0
      answers.trivial: 0.03
      answers.question_set.length: 5.0
      answers.type.length: 12.51
      answers.question.length: 53.86
      answers.gold.length: 107.91
      answers.parser.length: 18.0
      answers.output.length: 114.14
      answers.predicted.length: 94.9697
      answers.reason.length: 27.63
      answers.answer.length: 16.0
    stage=sample; questions=ood:
      answers.rows: 100
      answers.confidence: 0.0925683
      answers.refused: 0.0
      answers.fenced: 0.94
      answers.parsed: 0.91
      answers.executed: 0.54
      answers.relaxed: 0.11
      answers.partial: 0.04
      answers.strict: 0.08
      answers.sane: 1.0
      answers.trivial: 0.0
      answers.question_set.length: 10.6
      answers.type.length: 14.14
      answers.question.length: 81.81
      answers.gold.length: 111.12
      answers.parser.length: 18.0
      answers.output.length: 137.56
      answers.predicted.length: 103.6702
      answers.reason.length: 35.4
      answers.answer.length: 16.0
    stage=sample; questions=synonym:
      answers.rows: 72
      answers.confidence: 0.184973
      answers.refused: 0.0
      answers.fenced: 0.9861111
      answers.parsed: 0.9861111
      answers.executed: 0.7222222
      answers.relaxed: 0.4305556
      answers.partial: 0.01388889
      answers.strict: 0.4166667
      answers.sane: 1.0
      answers.trivial: 0.02777778
      answers.question_set.length: 7.0
      answers.type.length: 12.02778
      answers.question.length: 55.20833
      answers.gold.length: 109.5833
      answers.parser.length: 18.0
      answers.output.length: 116.5556
      answers.predicted.length: 96.78873
      answers.reason.length: 23.55556
      answers.answer.length: 16.0
    stage=sample; questions=verbose:
      answers.rows: 100
      answers.confidence: 0.1939752
      answers.refused: 0.0
      answers.fenced: 0.96
      answers.parsed: 0.92
      answers.executed: 0.63
      answers.relaxed: 0.34
      answers.partial: 0.03
      answers.strict: 0.33
      answers.sane: 1.0
      answers.trivial: 0.03
      answers.question_set.length: 7.0
      answers.type.length: 12.51
      answers.question.length: 98.41
      answers.gold.length: 107.91
      answers.parser.length: 18.0
      answers.output.length: 122.61
      answers.predicted.length: 94.58333
      answers.reason.length: 31.0
      answers.answer.length: 16.0
    stage=sample; questions=spelling:
      answers.rows: 99
      answers.confidence: 0.1625047
      answers.refused: 0.0
      answers.fenced: 0.989899
      answers.parsed: 0.9292929
      answers.executed: 0.6464646
      answers.relaxed: 0.2525253
      answers.partial: 0.02020202
      answers.strict: 0.2323232
      answers.sane: 1.0
      answers.trivial: 0.03030303
      answers.question_set.length: 8.0
      answers.type.length: 12.49495
      answers.question.length: 53.94949
      answers.gold.length: 108.3535
      answers.parser.length: 18.0
      answers.output.length: 116.6061
      answers.predicted.length: 95.56122
      answers.reason.length: 29.53535
      answers.answer.length: 16.0
    stage=sample; questions=telegraphic:
      answers.rows: 99
      answers.confidence: 0.08192297
      answers.refused: 0.0
      answers.fenced: 0.959596
      answers.parsed: 0.8585859
      answers.executed: 0.5858586
      answers.relaxed: 0.2020202
      answers.partial: 0.02020202
      answers.strict: 0.1818182
      answers.sane: 1.0
      answers.trivial: 0.03030303
      answers.question_set.length: 11.0
      answers.type.length: 12.40404
      answers.question.length: 42.40404
      answers.gold.length: 108.3232
      answers.parser.length: 18.0
      answers.output.length: 123.6465
      answers.predicted.length: 98.51579
      answers.reason.length: 34.0
      answers.answer.length: 16.0
    stage=sample; questions=word_swap:
      answers.rows: 100
      answers.confidence: 0.1567922
      answers.refused: 0.0
      answers.fenced: 0.98
      answers.parsed: 0.97
      answers.executed: 0.67
      answers.relaxed: 0.26
      answers.partial: 0.01
      answers.strict: 0.26
      answers.sane: 1.0
      answers.trivial: 0.03
      answers.question_set.length: 9.0
      answers.type.length: 12.51
      answers.question.length: 53.86
      answers.gold.length: 107.91
      answers.parser.length: 18.0
      answers.output.length: 116.49
      answers.predicted.length: 96.10204
      answers.reason.length: 27.64
      answers.answer.length: 16.0
    stage=sample; questions=grammar:
      answers.rows: 86
      answers.confidence: 0.1544336
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 1.0
      answers.executed: 0.5930233
      answers.relaxed: 0.3023256
      answers.partial: 0.02325581
      answers.strict: 0.3023256
      answers.sane: 1.0
      answers.trivial: 0.02325581
      answers.question_set.length: 7.0
      answers.type.length: 12.38372
      answers.question.length: 53.51163
      answers.gold.length: 110.3605
      answers.parser.length: 18.0
      answers.output.length: 112.6047
      answers.predicted.length: 94.60465
      answers.reason.length: 35.4186
      answers.answer.length: 16.0
    stage=sample; questions=word_drop:
      answers.rows: 100
      answers.confidence: 0.1824805
      answers.refused: 0.0
      answers.fenced: 0.98
      answers.parsed: 0.96
      answers.executed: 0.63
      answers.relaxed: 0.19
      answers.partial: 0.01
      answers.strict: 0.16
      answers.sane: 1.0
      answers.trivial: 0.03
      answers.question_set.length: 9.0
      answers.type.length: 12.51
      answers.question.length: 47.5
      answers.gold.length: 107.91
      answers.parser.length: 18.0
      answers.output.length: 111.97
      answers.predicted.length: 91.5
      answers.reason.length: 31.95
      answers.answer.length: 16.0
    stage=sample-untuned; questions=fresh; model=smollm2-135m:
      answers.rows: 100
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 0.0
      answers.parsed: 0.0
      answers.executed: 0.0
      answers.relaxed: 0.0
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: null
      answers.trivial: 0.03
      answers.question_set.length: 5.0
      answers.type.length: 12.51
      answers.question.length: 53.86
      answers.gold.length: 107.91
      answers.parser.length: 20.0
      answers.output.length: 563.85
      answers.predicted.length: null
      answers.reason.length: 55.0
      answers.answer.length: null
    stage=sample-untuned; questions=ood; model=smollm2-135m:
      answers.rows: 100
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 0.0
      answers.parsed: 0.0
      answers.executed: 0.0
      answers.relaxed: 0.0
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: null
      answers.trivial: 0.0
      answers.question_set.length: 10.6
      answers.type.length: 14.14
      answers.question.length: 81.81
      answers.gold.length: 111.12
      answers.parser.length: 20.0
      answers.output.length: 565.68
      answers.predicted.length: null
      answers.reason.length: 55.0
      answers.answer.length: null
    stage=sample-untuned; questions=fresh; model=smollm2-360m:
      answers.rows: 100
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 0.0
      answers.parsed: 0.0
      answers.executed: 0.0
      answers.relaxed: 0.0
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: null
      answers.trivial: 0.03
      answers.question_set.length: 5.0
      answers.type.length: 12.51
      answers.question.length: 53.86
      answers.gold.length: 107.91
      answers.parser.length: 20.0
      answers.output.length: 445.73
      answers.predicted.length: null
      answers.reason.length: 55.0
      answers.answer.length: null
    stage=sample-untuned; questions=ood; model=smollm2-360m:
      answers.rows: 100
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 0.0
      answers.parsed: 0.0
      answers.executed: 0.0
      answers.relaxed: 0.0
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: null
      answers.trivial: 0.0
      answers.question_set.length: 10.6
      answers.type.length: 14.14
      answers.question.length: 81.81
      answers.gold.length: 111.12
      answers.parser.length: 20.0
      answers.output.length: 412.56
      answers.predicted.length: null
      answers.reason.length: 55.0
      answers.answer.length: null
    stage=perturbed-untuned; questions=synonym; model=smollm2-135m:
      answers.rows: 13
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 0.0
      answers.parsed: 0.0
      answers.executed: 0.0
      answers.relaxed: 0.0
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: null
      answers.trivial: 0.0
      answers.question_set.length: 7.0
      answers.type.length: 13.07692
      answers.question.length: 56.76923
      answers.gold.length: 108.6154
      answers.parser.length: 20.0
      answers.output.length: 483.7692
      answers.predicted.length: null
      answers.reason.length: 55.0
      answers.answer.length: null
    stage=perturbed-untuned; questions=verbose; model=smollm2-135m:
      answers.rows: 16
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 0.0
      answers.parsed: 0.0
      answers.executed: 0.0
      answers.relaxed: 0.0
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: null
      answers.trivial: 0.0
      answers.question_set.length: 7.0
      answers.type.length: 12.625
      answers.question.length: 99.375
      answers.gold.length: 113.5
      answers.parser.length: 20.0
      answers.output.length: 556.4375
      answers.predicted.length: null
      answers.reason.length: 55.0
      answers.answer.length: null
    stage=perturbed-untuned; questions=spelling; model=smollm2-135m:
      answers.rows: 16
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 0.0
      answers.parsed: 0.0
      answers.executed: 0.0
      answers.relaxed: 0.0
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: null
      answers.trivial: 0.0
      answers.question_set.length: 8.0
      answers.type.length: 12.625
      answers.question.length: 55.5
      answers.gold.length: 113.5
      answers.parser.length: 20.0
      answers.output.length: 615.9375
      answers.predicted.length: null
      answers.reason.length: 55.0
      answers.answer.length: null
    stage=perturbed-untuned; questions=telegraphic; model=smollm2-135m:
      answers.rows: 16
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 0.0
      answers.parsed: 0.0
      answers.executed: 0.0
      answers.relaxed: 0.0
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: null
      answers.trivial: 0.0
      answers.question_set.length: 11.0
      answers.type.length: 12.625
      answers.question.length: 44.0625
      answers.gold.length: 113.5
      answers.parser.length: 20.0
      answers.output.length: 599.25
      answers.predicted.length: null
      answers.reason.length: 55.0
      answers.answer.length: null
    stage=perturbed-untuned; questions=word_swap; model=smollm2-135m:
      answers.rows: 16
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 0.0
      answers.parsed: 0.0
      answers.executed: 0.0
      answers.relaxed: 0.0
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: null
      answers.trivial: 0.0
      answers.question_set.length: 9.0
      answers.type.length: 12.625
      answers.question.length: 55.625
      answers.gold.length: 113.5
      answers.parser.length: 20.0
      answers.output.length: 610.875
      answers.predicted.length: null
      answers.reason.length: 55.0
      answers.answer.length: null
    stage=perturbed-untuned; questions=grammar; model=smollm2-135m:
      answers.rows: 14
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 0.0
      answers.parsed: 0.0
      answers.executed: 0.0
      answers.relaxed: 0.0
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: null
      answers.trivial: 0.0
      answers.question_set.length: 7.0
      answers.type.length: 12.35714
      answers.question.length: 56.14286
      answers.gold.length: 117.7143
      answers.parser.length: 20.0
      answers.output.length: 598.7857
      answers.predicted.length: null
      answers.reason.length: 55.0
      answers.answer.length: null
    stage=perturbed-untuned; questions=word_drop; model=smollm2-135m:
      answers.rows: 16
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 0.0
      answers.parsed: 0.0
      answers.executed: 0.0
      answers.relaxed: 0.0
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: null
      answers.trivial: 0.0
      answers.question_set.length: 9.0
      answers.type.length: 12.625
      answers.question.length: 47.5625
      answers.gold.length: 113.5
      answers.parser.length: 20.0
      answers.output.length: 617.5
      answers.predicted.length: null
      answers.reason.length: 55.0
      answers.answer.length: null
    stage=perturbed-untuned; questions=synonym; model=smollm2-360m:
      answers.rows: 13
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 0.0
      answers.parsed: 0.0
      answers.executed: 0.0
      answers.relaxed: 0.0
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: null
      answers.trivial: 0.0
      answers.question_set.length: 7.0
      answers.type.length: 13.07692
      answers.question.length: 56.76923
      answers.gold.length: 108.6154
      answers.parser.length: 20.0
      answers.output.length: 441.8462
      answers.predicted.length: null
      answers.reason.length: 55.0
      answers.answer.length: null
    stage=perturbed-untuned; questions=verbose; model=smollm2-360m:
      answers.rows: 16
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 0.0
      answers.parsed: 0.0
      answers.executed: 0.0
      answers.relaxed: 0.0
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: null
      answers.trivial: 0.0
      answers.question_set.length: 7.0
      answers.type.length: 12.625
      answers.question.length: 99.375
      answers.gold.length: 113.5
      answers.parser.length: 20.0
      answers.output.length: 531.1875
      answers.predicted.length: null
      answers.reason.length: 55.0
      answers.answer.length: null
    stage=perturbed-untuned; questions=spelling; model=smollm2-360m:
      answers.rows: 16
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 0.0
      answers.parsed: 0.0
      answers.executed: 0.0
      answers.relaxed: 0.0
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: null
      answers.trivial: 0.0
      answers.question_set.length: 8.0
      answers.type.length: 12.625
      answers.question.length: 55.5
      answers.gold.length: 113.5
      answers.parser.length: 20.0
      answers.output.length: 490.0
      answers.predicted.length: null
      answers.reason.length: 55.0
      answers.answer.length: null
    stage=perturbed-untuned; questions=telegraphic; model=smollm2-360m:
      answers.rows: 16
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 0.0
      answers.parsed: 0.0
      answers.executed: 0.0
      answers.relaxed: 0.0
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: null
      answers.trivial: 0.0
      answers.question_set.length: 11.0
      answers.type.length: 12.625
      answers.question.length: 44.0625
      answers.gold.length: 113.5
      answers.parser.length: 20.0
      answers.output.length: 514.3125
      answers.predicted.length: null
      answers.reason.length: 55.0
      answers.answer.length: null
    stage=perturbed-untuned; questions=word_swap; model=smollm2-360m:
      answers.rows: 16
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 0.0
      answers.parsed: 0.0
      answers.executed: 0.0
      answers.relaxed: 0.0
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: null
      answers.trivial: 0.0
      answers.question_set.length: 9.0
      answers.type.length: 12.625
      answers.question.length: 55.625
      answers.gold.length: 113.5
      answers.parser.length: 20.0
      answers.output.length: 363.125
      answers.predicted.length: null
      answers.reason.length: 55.0
      answers.answer.length: null
    stage=perturbed-untuned; questions=grammar; model=smollm2-360m:
      answers.rows: 14
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 0.0
      answers.parsed: 0.0
      answers.executed: 0.0
      answers.relaxed: 0.0
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: null
      answers.trivial: 0.0
      answers.question_set.length: 7.0
      answers.type.length: 12.35714
      answers.question.length: 56.14286
      answers.gold.length: 117.7143
      answers.parser.length: 20.0
      answers.output.length: 464.5
      answers.predicted.length: null
      answers.reason.length: 55.0
      answers.answer.length: null
    stage=perturbed-untuned; questions=word_drop; model=smollm2-360m:
      answers.rows: 16
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 0.0
      answers.parsed: 0.0
      answers.executed: 0.0
      answers.relaxed: 0.0
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: null
      answers.trivial: 0.0
      answers.question_set.length: 9.0
      answers.type.length: 12.625
      answers.question.length: 47.5625
      answers.gold.length: 113.5
      answers.parser.length: 20.0
      answers.output.length: 401.875
      answers.predicted.length: null
      answers.reason.length: 55.0
      answers.answer.length: null
    stage=baselines; baseline=regex; questions=fresh:
      answers.rows: 500
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 1.0
      answers.executed: 1.0
      answers.relaxed: 0.984
      answers.partial: 0.0
      answers.strict: 0.984
      answers.sane: 1.0
      answers.trivial: 0.038
      answers.question_set.length: 5.0
      answers.type.length: 12.472
      answers.question.length: 53.73
      answers.gold.length: 109.2
      answers.parser.length: 5.0
      answers.output.length: 0.0
      answers.predicted.length: 109.25
      answers.reason.length: 0.0
      answers.answer.length: 16.0
    stage=baselines; baseline=zero; questions=fresh:
      answers.rows: 500
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 1.0
      answers.executed: 1.0
      answers.relaxed: 0.026
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: 1.0
      answers.trivial: 0.038
      answers.question_set.length: 5.0
      answers.type.length: 12.472
      answers.question.length: 53.73
      answers.gold.length: 109.2
      answers.parser.length: 4.0
      answers.output.length: 0.0
      answers.predicted.length: 8.0
      answers.reason.length: 0.0
      answers.answer.length: 16.0
    stage=baselines; baseline=regex; questions=ood:
      answers.rows: 300
      answers.confidence: null
      answers.refused: 0.1033333
      answers.fenced: 0.8966667
      answers.parsed: 0.8966667
      answers.executed: 0.8966667
      answers.relaxed: 0.22
      answers.partial: 0.05666667
      answers.strict: 0.2133333
      answers.sane: 1.0
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 5.0
      answers.output.length: 0.0
      answers.predicted.length: 91.43123
      answers.reason.length: 2.79
      answers.answer.length: 16.0
    stage=baselines; baseline=zero; questions=ood:
      answers.rows: 300
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 1.0
      answers.executed: 1.0
      answers.relaxed: 0.006666667
      answers.partial: 0.0
      answers.strict: 0.003333333
      answers.sane: 1.0
      answers.trivial: 0.006666667
      answers.question_set.length: 10.60667
      answers.type.length: 14.07
      answers.question.length: 79.9
      answers.gold.length: 109.7733
      answers.parser.length: 4.0
      answers.output.length: 0.0
      answers.predicted.length: 8.0
      answers.reason.length: 0.0
      answers.answer.length: 16.0
    stage=baselines; baseline=regex; questions=synonym:
      answers.rows: 374
      answers.confidence: null
      answers.refused: 0.002673797
      answers.fenced: 0.9973262
      answers.parsed: 0.9973262
      answers.executed: 0.9973262
      answers.relaxed: 0.8850267
      answers.partial: 0.01336898
      answers.strict: 0.8823529
      answers.sane: 1.0
      answers.trivial: 0.04010695
      answers.question_set.length: 7.0
      answers.type.length: 12.23797
      answers.question.length: 55.36096
      answers.gold.length: 108.2406
      answers.parser.length: 5.0
      answers.output.length: 0.0
      answers.predicted.length: 109.8606
      answers.reason.length: 0.07219251
      answers.answer.length: 16.0
    stage=baselines; baseline=zero; questions=synonym:
      answers.rows: 374
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 1.0
      answers.executed: 1.0
      answers.relaxed: 0.02941176
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: 1.0
      answers.trivial: 0.04010695
      answers.question_set.length: 7.0
      answers.type.length: 12.23797
      answers.question.length: 55.36096
      answers.gold.length: 108.2406
      answers.parser.length: 4.0
      answers.output.length: 0.0
      answers.predicted.length: 8.0
      answers.reason.length: 0.0
      answers.answer.length: 16.0
    stage=baselines; baseline=regex; questions=verbose:
      answers.rows: 500
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 1.0
      answers.executed: 1.0
      answers.relaxed: 0.982
      answers.partial: 0.0
      answers.strict: 0.982
      answers.sane: 1.0
      answers.trivial: 0.038
      answers.question_set.length: 7.0
      answers.type.length: 12.472
      answers.question.length: 100.104
      answers.gold.length: 109.2
      answers.parser.length: 5.0
      answers.output.length: 0.0
      answers.predicted.length: 109.25
      answers.reason.length: 0.0
      answers.answer.length: 16.0
    stage=baselines; baseline=zero; questions=verbose:
      answers.rows: 500
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 1.0
      answers.executed: 1.0
      answers.relaxed: 0.026
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: 1.0
      answers.trivial: 0.038
      answers.question_set.length: 7.0
      answers.type.length: 12.472
      answers.question.length: 100.104
      answers.gold.length: 109.2
      answers.parser.length: 4.0
      answers.output.length: 0.0
      answers.predicted.length: 8.0
      answers.reason.length: 0.0
      answers.answer.length: 16.0
    stage=baselines; baseline=regex; questions=spelling:
      answers.rows: 495
      answers.confidence: null
      answers.refused: 0.1171717
      answers.fenced: 0.8828283
      answers.parsed: 0.8828283
      answers.executed: 0.8828283
      answers.relaxed: 0.5656566
      answers.partial: 0.02626263
      answers.strict: 0.5515152
      answers.sane: 1.0
      answers.trivial: 0.03838384
      answers.question_set.length: 8.0
      answers.type.length: 12.47677
      answers.question.length: 53.72929
      answers.gold.length: 109.3152
      answers.parser.length: 5.0
      answers.output.length: 0.0
      answers.predicted.length: 101.2265
      answers.reason.length: 3.163636
      answers.answer.length: 16.0
    stage=baselines; baseline=zero; questions=spelling:
      answers.rows: 495
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 1.0
      answers.executed: 1.0
      answers.relaxed: 0.02626263
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: 1.0
      answers.trivial: 0.03838384
      answers.question_set.length: 8.0
      answers.type.length: 12.47677
      answers.question.length: 53.72929
      answers.gold.length: 109.3152
      answers.parser.length: 4.0
      answers.output.length: 0.0
      answers.predicted.length: 8.0
      answers.reason.length: 0.0
      answers.answer.length: 16.0
    stage=baselines; baseline=regex; questions=telegraphic:
      answers.rows: 497
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 1.0
      answers.executed: 1.0
      answers.relaxed: 0.8853119
      answers.partial: 0.01006036
      answers.strict: 0.8853119
      answers.sane: 1.0
      answers.trivial: 0.03822938
      answers.question_set.length: 11.0
      answers.type.length: 12.42857
      answers.question.length: 42.39839
      answers.gold.length: 109.4346
      answers.parser.length: 5.0
      answers.output.length: 0.0
      answers.predicted.length: 101.501
      answers.reason.length: 0.0
      answers.answer.length: 16.0
    stage=baselines; baseline=zero; questions=telegraphic:
      answers.rows: 497
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 1.0
      answers.executed: 1.0
      answers.relaxed: 0.02615694
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: 1.0
      answers.trivial: 0.03822938
      answers.question_set.length: 11.0
      answers.type.length: 12.42857
      answers.question.length: 42.39839
      answers.gold.length: 109.4346
      answers.parser.length: 4.0
      answers.output.length: 0.0
      answers.predicted.length: 8.0
      answers.reason.length: 0.0
      answers.answer.length: 16.0
    stage=baselines; baseline=regex; questions=word_swap:
      answers.rows: 500
      answers.confidence: null
      answers.refused: 0.03
      answers.fenced: 0.97
      answers.parsed: 0.97
      answers.executed: 0.97
      answers.relaxed: 0.862
      answers.partial: 0.006
      answers.strict: 0.852
      answers.sane: 1.0
      answers.trivial: 0.038
      answers.question_set.length: 9.0
      answers.type.length: 12.472
      answers.question.length: 53.73
      answers.gold.length: 109.2
      answers.parser.length: 5.0
      answers.output.length: 0.0
      answers.predicted.length: 106.6742
      answers.reason.length: 0.81
      answers.answer.length: 16.0
    stage=baselines; baseline=zero; questions=word_swap:
      answers.rows: 500
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 1.0
      answers.executed: 1.0
      answers.relaxed: 0.026
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: 1.0
      answers.trivial: 0.038
      answers.question_set.length: 9.0
      answers.type.length: 12.472
      answers.question.length: 53.73
      answers.gold.length: 109.2
      answers.parser.length: 4.0
      answers.output.length: 0.0
      answers.predicted.length: 8.0
      answers.reason.length: 0.0
      answers.answer.length: 16.0
    stage=baselines; baseline=regex; questions=grammar:
      answers.rows: 443
      answers.confidence: null
      answers.refused: 0.004514673
      answers.fenced: 0.9954853
      answers.parsed: 0.9954853
      answers.executed: 0.9954853
      answers.relaxed: 0.9480813
      answers.partial: 0.009029345
      answers.strict: 0.9480813
      answers.sane: 1.0
      answers.trivial: 0.03160271
      answers.question_set.length: 7.0
      answers.type.length: 12.40406
      answers.question.length: 52.9526
      answers.gold.length: 110.8465
      answers.parser.length: 5.0
      answers.output.length: 0.0
      answers.predicted.length: 110.7052
      answers.reason.length: 0.1218962
      answers.answer.length: 16.0
    stage=baselines; baseline=zero; questions=grammar:
      answers.rows: 443
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 1.0
      answers.executed: 1.0
      answers.relaxed: 0.02031603
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: 1.0
      answers.trivial: 0.03160271
      answers.question_set.length: 7.0
      answers.type.length: 12.40406
      answers.question.length: 52.9526
      answers.gold.length: 110.8465
      answers.parser.length: 4.0
      answers.output.length: 0.0
      answers.predicted.length: 8.0
      answers.reason.length: 0.0
      answers.answer.length: 16.0
    stage=baselines; baseline=regex; questions=word_drop:
      answers.rows: 499
      answers.confidence: null
      answers.refused: 0.08416834
      answers.fenced: 0.9158317
      answers.parsed: 0.9158317
      answers.executed: 0.9158317
      answers.relaxed: 0.6513026
      answers.partial: 0.01402806
      answers.strict: 0.6212425
      answers.sane: 1.0
      answers.trivial: 0.03807615
      answers.question_set.length: 9.0
      answers.type.length: 12.47495
      answers.question.length: 47.35671
      answers.gold.length: 109.3307
      answers.parser.length: 5.0
      answers.output.length: 0.0
      answers.predicted.length: 104.0022
      answers.reason.length: 2.272545
      answers.answer.length: 16.0
    stage=baselines; baseline=zero; questions=word_drop:
      answers.rows: 499
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 1.0
      answers.executed: 1.0
      answers.relaxed: 0.0260521
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: 1.0
      answers.trivial: 0.03807615
      answers.question_set.length: 9.0
      answers.type.length: 12.47495
      answers.question.length: 47.35671
      answers.gold.length: 109.3307
      answers.parser.length: 4.0
      answers.output.length: 0.0
      answers.predicted.length: 8.0
      answers.reason.length: 0.0
      answers.answer.length: 16.0
    stage=transfer:
      answers.rows: 500
      answers.confidence: 0.6557568
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 0.998
      answers.executed: 0.99
      answers.relaxed: 0.77
      answers.partial: 0.014
      answers.strict: 0.748
      answers.sane: 1.0
      answers.trivial: 0.026
      answers.question_set.length: 8.0
      answers.type.length: 12.472
      answers.question.length: 55.94
      answers.gold.length: 110.302
      answers.parser.length: 18.0
      answers.output.length: 127.344
      answers.predicted.length: 109.344
      answers.reason.length: 0.852
      answers.answer.length: 16.0
    ? stage=sample-transfer; parser=from brief; model=smollm2-360m; pairs=256; validation_pairs=0; validation_questions=0;
      learning_rate=0.0012
    : answers.rows: 100
      answers.confidence: 0.1031626
      answers.refused: 0.0
      answers.fenced: 0.99
      answers.parsed: 0.94
      answers.executed: 0.63
      answers.relaxed: 0.28
      answers.partial: 0.01
      answers.strict: 0.25
      answers.sane: 1.0
      answers.trivial: 0.02
      answers.question_set.length: 8.0
      answers.type.length: 12.51
      answers.question.length: 56.7
      answers.gold.length: 108.83
      answers.parser.length: 18.0
      answers.output.length: 121.15
      answers.predicted.length: 99.35354
      answers.reason.length: 30.16
      answers.answer.length: 16.0
    ? stage=sample-transfer; parser=from untuned; model=smollm2-135m; pairs=0; validation_pairs=2000; validation_questions=200;
      learning_rate=0.0002
    : answers.rows: 100
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 0.0
      answers.parsed: 0.0
      answers.executed: 0.0
      answers.relaxed: 0.0
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: null
      answers.trivial: 0.02
      answers.question_set.length: 8.0
      answers.type.length: 12.51
      answers.question.length: 56.7
      answers.gold.length: 108.83
      answers.parser.length: 20.0
      answers.output.length: 560.09
      answers.predicted.length: null
      answers.reason.length: 55.0
      answers.answer.length: null
    ? stage=sample-transfer; parser=from untuned; model=smollm2-360m; pairs=0; validation_pairs=2000; validation_questions=200;
      learning_rate=0.0002
    : answers.rows: 100
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 0.0
      answers.parsed: 0.0
      answers.executed: 0.0
      answers.relaxed: 0.0
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: null
      answers.trivial: 0.02
      answers.question_set.length: 8.0
      answers.type.length: 12.51
      answers.question.length: 56.7
      answers.gold.length: 108.83
      answers.parser.length: 20.0
      answers.output.length: 453.82
      answers.predicted.length: null
      answers.reason.length: 55.0
      answers.answer.length: null
    stage=baselines-transfer; baseline=regex:
      answers.rows: 500
      answers.confidence: null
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
      answers.parser.length: 5.0
      answers.output.length: 0.0
      answers.predicted.length: 110.302
      answers.reason.length: 0.0
      answers.answer.length: 16.0
    stage=baselines-transfer; baseline=zero:
      answers.rows: 500
      answers.confidence: null
      answers.refused: 0.0
      answers.fenced: 1.0
      answers.parsed: 1.0
      answers.executed: 1.0
      answers.relaxed: 0.012
      answers.partial: 0.0
      answers.strict: 0.0
      answers.sane: 1.0
      answers.trivial: 0.026
      answers.question_set.length: 8.0
      answers.type.length: 12.472
      answers.question.length: 55.94
      answers.gold.length: 110.302
      answers.parser.length: 4.0
      answers.output.length: 0.0
      answers.predicted.length: 8.0
      answers.reason.length: 0.0
      answers.answer.length: 16.0
