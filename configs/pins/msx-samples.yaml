# Check with `glare verify FILE`; run with `glare run FILE`. Paths are relative to this file.
format: 1
launch: msx-samples-59fd03f2
spec:
  name: msx-samples
  description: 'From a classifier to explanations and rules, on 21 sample images. ResNet-50 stands in for a lab''s classifier.
    Afterwards: glare ask --db TRIAL/files/explanations.duckdb'
  report:
  - images
  models:
    resnet-50:
      id: microsoft/resnet-50
      description: ResNet-50 for ImageNet's 1,000 classes. Stands in for a lab's own image classifier.
      revision: 34c2154c194f829b11125337b98c8f5f9965ff19
  data:
    ade20k-sample:
      description: Three ADE20K images with masks, in the ADEChallengeData2016 layout.
      source: The sampleData folder of github.com/CSAILVision/sceneparsing, with objectInfo150.txt and sceneCategories.txt.
      path: ade20k/sample
      sha256: 3f20e00a14bc9bd0e91fa16a93179098718fb7953f4d9ba238a9661075f7b1c3
    pascal-sample:
      description: Eighteen Pascal VOC images with Pascal-Part masks (Chen et al. 2014).
      source: The example images and annotations of github.com/twuilliam/pascal-part-py.
      path: pascal/sample
      sha256: 8811d3c6f9dca532ec106e6b37b47f74fb21bf4b0317bbc7e3d6164cc54b16f4
  stages:
    search:
      task: msx
      params:
        model: resnet-50
        masking: blur
        beam: 2
        max_explanations: 3
        max_size: 6
      grid:
        images:
        - ade20k-sample
        - pascal-sample
    rules:
      task: rules
      grid:
        explanations:
        - from: search
          file: explanations.duckdb
parameters:
  search:
    images:
    - ade20k-sample
    - pascal-sample
    model:
    - resnet-50
    function:
    - null
    masking:
    - blur
    threshold:
    - 0.9
    beam:
    - 2
    max_explanations:
    - 3
    max_size:
    - 6
    limit:
    - null
  rules:
    explanations:
    - from search
    contents:
    - null
    names:
    - null
    max_rules:
    - 5
    held_out:
    - 0.25
    pictures:
    - 3
    seed:
    - 0
    images:
    - ade20k-sample
    - pascal-sample
    model:
    - resnet-50
    function:
    - null
    masking:
    - blur
    threshold:
    - 0.9
    beam:
    - 2
    max_explanations:
    - 3
    max_size:
    - 6
    limit:
    - null
environment:
  code:
    commit: dbe7f0889eb4
    msx: version 1
    rules: version 1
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
    images/_runs: c1cd0cffc2fb
    images/10-searches: c7a81ec4517e
    images/20-fidelity: 656434290adf
    images/29-overall: 540f03f63b60
    images/31-rules: e3fc766f9545
tolerances:
  absolute: 1.0e-05
  relative: 0.001
  figures: {}
  measured: null
results:
  tables:
    images/10-searches:
      run=ade20k-sample:
        listed: 3
        unreadable: 0
        explained: 66.66667
        explained.n: 3
        empty_set: 0.0
        empty_set.n: 3
        none_found: 33.33333
        none_found.n: 3
        forward_passes: 42.0
        forward_passes.n: 3
      run=pascal-sample:
        listed: 18
        unreadable: 0
        explained: 61.11111
        explained.n: 18
        empty_set: 0.0
        empty_set.n: 18
        none_found: 38.88889
        none_found.n: 18
        forward_passes: 106.2222
        forward_passes.n: 18
    images/20-fidelity:
      run=ade20k-sample:
        fidelity_plus: 0.2753784
        fidelity_plus.n: 2
        fidelity_minus: 0.9935191
        fidelity_minus.n: 2
        found: 1.0
        found.n: 2
        size: 1.5
        size.n: 2
      run=pascal-sample:
        fidelity_plus: 0.411282
        fidelity_plus.n: 11
        fidelity_minus: 1.076816
        fidelity_minus.n: 11
        found: 2.636364
        found.n: 11
        size: 2.787879
        size.n: 11
    images/29-overall:
      run=ade20k-sample:
        classes: 1
        rules: 1
        precision: 0.0
        precision.n: 1
        median_precision: 0.0
        median_precision.n: 1
      run=pascal-sample:
        classes: 7
        rules: 7
        precision: 0.0
        precision.n: 3
        median_precision: 0.0
        median_precision.n: 2
    images/31-rules:
      run=ade20k-sample; class=castle; number=1:
        precision: 0.0
        precision.n: 1
      run=pascal-sample; class=American_Staffordshire_terrier; number=1:
        precision: null
        precision.n: 0
      run=pascal-sample; class=Egyptian_cat; number=1:
        precision: null
        precision.n: 0
      run=pascal-sample; class=convertible; number=1:
        precision: null
        precision.n: 0
      run=pascal-sample; class=dining_table; number=1:
        precision: null
        precision.n: 0
      run=pascal-sample; class=jersey; number=1:
        precision: 0.0
        precision.n: 2
      run=pascal-sample; class=pajama; number=1:
        precision: 0.0
        precision.n: 1
      run=pascal-sample; class=trolleybus; number=1:
        precision: null
        precision.n: 0
  trials:
    stage=search; images=ade20k-sample:
      searches.rows: 3
      msxs.rows: 2
      searches.confidence: 0.674845
      searches.found: 0.6666667
      searches.forward_passes: 42.0
      searches.image_id.length: 16.0
      searches.class.length: 9.333333
      searches.true_class.length: null
      searches.status.length: 9.333333
      searches.problem.length: null
      searches.searched.length: 7.0
      searches.image.length: 38.0
      searches.mask.length: 43.0
      msxs.confidence: 0.8727462
      msxs.fidelity_plus: 0.2753784
      msxs.fidelity_minus: 0.9935191
      msxs.image_id.length: 16.0
      msxs.class.length: 7.5
      msxs.true_class.length: null
      msxs.objects.length: 1.5
    stage=search; images=pascal-sample:
      searches.rows: 18
      msxs.rows: 29
      searches.confidence: 0.5972577
      searches.found: 1.611111
      searches.forward_passes: 106.2222
      searches.image_id.length: 11.0
      searches.class.length: 9.055556
      searches.true_class.length: null
      searches.status.length: 9.388889
      searches.problem.length: null
      searches.searched.length: 14.05556
      searches.image.length: 15.0
      searches.mask.length: 15.0
      msxs.confidence: 0.7489212
      msxs.fidelity_plus: 0.3972535
      msxs.fidelity_minus: 1.096211
      msxs.image_id.length: 11.0
      msxs.class.length: 10.27586
      msxs.true_class.length: null
      msxs.objects.length: 2.965517
    stage=rules; images=ade20k-sample:
      rules.rows: 1
      rule_examples.rows: 1
      rules.training_images: 1.0
      rules.training_hits: 1.0
      rules.held_out_images: 0.0
      rules.matched: 1.0
      rules.hits: 0.0
      rules.dnf_matched: 1.0
      rules.dnf_hits: 0.0
      rules.class.length: 6.0
      rules.objects.length: 1.0
      rules.judged_by.length: 5.0
      rule_examples.example: 1.0
      rule_examples.class.length: 6.0
      rule_examples.image_id.length: 16.0
      rule_examples.picture.length: 15.0
    stage=rules; images=pascal-sample:
      rules.rows: 7
      rule_examples.rows: 7
      rules.training_images: 1.0
      rules.training_hits: 1.0
      rules.held_out_images: 0.0
      rules.matched: 0.4285714
      rules.hits: 0.0
      rules.dnf_matched: 0.4285714
      rules.dnf_hits: 0.0
      rules.class.length: 12.42857
      rules.objects.length: 2.857143
      rules.judged_by.length: 5.0
      rule_examples.example: 1.0
      rule_examples.class.length: 12.42857
      rule_examples.image_id.length: 11.0
      rule_examples.picture.length: 15.0
