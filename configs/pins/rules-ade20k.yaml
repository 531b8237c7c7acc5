# Check with `glare verify FILE`; run with `glare run FILE`. Paths are relative to this file.
format: 1
launch: rules-ade20k-9f8c0f89
spec:
  name: rules-ade20k
  description: Rules for 35 ADE20K scenes, judged by the annotated objects of held-out images.
  report:
  - images
  data:
    ade20k-contents:
      description: The annotated SceneParse150 objects of each ADE20K image, by number.
      source: Derived from github.com/CSAILVision/unifiedparsing and github.com/CSAILVision/sceneparsing (Zhou et al. 2017).
      path: ade20k/image_objects150.csv
      sha256: 38b7cc7670fbbf5ead69586d8c7d52275ce047de7743f6e59ec8464fe10ec559
      layout:
        rename:
          object_ids: objects
    ade20k-names:
      description: The number and synonyms of each SceneParse150 object.
      source: Derived from objectInfo150.csv in github.com/CSAILVision/sceneparsing (Zhou et al. 2017).
      path: ade20k/object_synonyms150.csv
      sha256: 13a6c4ea411182694874a0ab602e727993f38bf7b65fae94e95b7e91f06eb27b
    ade20k-explanations:
      description: 32,017 minimal sufficient explanations of 10,059 ADE20K images in the 35 largest scenes. The classifier
        is a stand-in (two layers over each image's object list), not the GLARE paper's VGG19, whose explanations are not
        public.
      source: Computed from the SceneParse150 annotations (github.com/CSAILVision/sceneparsing, Zhou et al. 2017). Any file
        in the explanations format can take its place; `glare run msx-ade20k` makes one from a classifier.
      path: ade20k/explanations.csv
      sha256: 2fee525cabff0f48b5aef7957e9f271381ef5835004cfcec22583d353e0eb9f4
  stages:
    main:
      task: rules
      params:
        explanations: ade20k-explanations
        contents: ade20k-contents
        names: ade20k-names
parameters:
  main:
    explanations:
    - ade20k-explanations
    contents:
    - ade20k-contents
    names:
    - ade20k-names
    max_rules:
    - 5
    held_out:
    - 0.25
    pictures:
    - 3
    seed:
    - 0
environment:
  code:
    commit: a2fe15ad7e84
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
    images/29-overall: 540f03f63b60
    images/30-classes: 6a66816917cf
    images/31-rules: e3fc766f9545
tolerances:
  absolute: 1.0e-05
  relative: 0.001
  figures: {}
  measured: null
results:
  tables:
    images/29-overall:
      run=ade20k-explanations:
        classes: 35
        rules: 152
        coverage: 79.80431
        coverage.n: 2555
        precision: 57.56635
        precision.n: 3542
        median_coverage: 61.53846
        median_coverage.n: 35
        median_precision: 45.94595
        median_precision.n: 35
    images/30-classes:
      run=ade20k-explanations; class=airport_terminal:
        rules: 5
        coverage: 60.0
        coverage.n: 30
        precision: 85.71429
        precision.n: 21
      run=ade20k-explanations; class=alley:
        rules: 5
        coverage: 3.225806
        coverage.n: 31
        precision: 20.0
        precision.n: 5
      run=ade20k-explanations; class=apartment_building_outdoor:
        rules: 5
        coverage: 16.66667
        coverage.n: 24
        precision: 2.312139
        precision.n: 173
      run=ade20k-explanations; class=art_gallery:
        rules: 5
        coverage: 23.80952
        coverage.n: 21
        precision: 31.25
        precision.n: 16
      run=ade20k-explanations; class=art_studio:
        rules: 5
        coverage: 35.0
        coverage.n: 20
        precision: 25.0
        precision.n: 28
      run=ade20k-explanations; class=attic:
        rules: 5
        coverage: 17.85714
        coverage.n: 28
        precision: 14.28571
        precision.n: 35
      run=ade20k-explanations; class=bathroom:
        rules: 5
        coverage: 96.90722
        coverage.n: 194
        precision: 90.82126
        precision.n: 207
      run=ade20k-explanations; class=beach:
        rules: 2
        coverage: 100.0
        coverage.n: 22
        precision: 88.0
        precision.n: 25
      run=ade20k-explanations; class=bedroom:
        rules: 5
        coverage: 100.0
        coverage.n: 345
        precision: 79.67667
        precision.n: 433
      run=ade20k-explanations; class=broadleaf:
        rules: 1
        coverage: 0.0
        coverage.n: 22
        precision: 0.0
        precision.n: 1
      run=ade20k-explanations; class=building_facade:
        rules: 5
        coverage: 75.36232
        coverage.n: 69
        precision: 14.60674
        precision.n: 356
      run=ade20k-explanations; class=castle:
        rules: 5
        coverage: 25.0
        coverage.n: 12
        precision: 8.571429
        precision.n: 35
      run=ade20k-explanations; class=childs_room:
        rules: 5
        coverage: 73.91304
        coverage.n: 23
        precision: 45.94595
        precision.n: 37
      run=ade20k-explanations; class=closet:
        rules: 3
        coverage: 50.0
        coverage.n: 22
        precision: 84.61538
        precision.n: 13
      run=ade20k-explanations; class=coast:
        rules: 5
        coverage: 85.0
        coverage.n: 20
        precision: 50.0
        precision.n: 34
      run=ade20k-explanations; class=conference_room:
        rules: 5
        coverage: 53.84615
        coverage.n: 52
        precision: 63.63636
        precision.n: 44
      run=ade20k-explanations; class=corridor:
        rules: 5
        coverage: 41.66667
        coverage.n: 36
        precision: 45.45455
        precision.n: 33
      run=ade20k-explanations; class=dining_room:
        rules: 5
        coverage: 65.51724
        coverage.n: 116
        precision: 71.69811
        precision.n: 106
      run=ade20k-explanations; class=exterior:
        rules: 5
        coverage: 6.896552
        coverage.n: 29
        precision: 28.57143
        precision.n: 7
      run=ade20k-explanations; class=game_room:
        rules: 5
        coverage: 52.38095
        coverage.n: 21
        precision: 57.89474
        precision.n: 19
      run=ade20k-explanations; class=highway:
        rules: 5
        coverage: 54.92958
        coverage.n: 71
        precision: 60.0
        precision.n: 65
      run=ade20k-explanations; class=home_office:
        rules: 5
        coverage: 65.90909
        coverage.n: 44
        precision: 51.78571
        precision.n: 56
      run=ade20k-explanations; class=hotel_room:
        rules: 5
        coverage: 61.53846
        coverage.n: 39
        precision: 36.36364
        precision.n: 66
      run=ade20k-explanations; class=kitchen:
        rules: 5
        coverage: 93.56436
        coverage.n: 202
        precision: 91.74757
        precision.n: 206
      run=ade20k-explanations; class=living_room:
        rules: 5
        coverage: 86.50307
        coverage.n: 163
        precision: 62.66667
        precision.n: 225
      run=ade20k-explanations; class=mountain:
        rules: 1
        coverage: 35.29412
        coverage.n: 17
        precision: 66.66667
        precision.n: 9
      run=ade20k-explanations; class=mountain_snowy:
        rules: 1
        coverage: 100.0
        coverage.n: 51
        precision: 31.67702
        precision.n: 161
      run=ade20k-explanations; class=office:
        rules: 5
        coverage: 75.0
        coverage.n: 32
        precision: 42.85714
        precision.n: 56
      run=ade20k-explanations; class=park:
        rules: 5
        coverage: 50.0
        coverage.n: 26
        precision: 43.33333
        precision.n: 30
      run=ade20k-explanations; class=parlor:
        rules: 5
        coverage: 56.14035
        coverage.n: 57
        precision: 29.62963
        precision.n: 108
      run=ade20k-explanations; class=poolroom_home:
        rules: 1
        coverage: 100.0
        coverage.n: 24
        precision: 58.53659
        precision.n: 41
      run=ade20k-explanations; class=skyscraper:
        rules: 3
        coverage: 92.55319
        coverage.n: 94
        precision: 95.6044
        precision.n: 91
      run=ade20k-explanations; class=staircase:
        rules: 5
        coverage: 100.0
        coverage.n: 13
        precision: 35.13514
        precision.n: 37
      run=ade20k-explanations; class=street:
        rules: 5
        coverage: 93.52518
        coverage.n: 556
        precision: 87.39496
        precision.n: 595
      run=ade20k-explanations; class=waiting_room:
        rules: 5
        coverage: 68.96552
        coverage.n: 29
        precision: 11.90476
        precision.n: 168
    images/31-rules:
      run=ade20k-explanations; class=airport_terminal; number=1:
        coverage: 30.0
        coverage.n: 30
        precision: 75.0
        precision.n: 12
      run=ade20k-explanations; class=airport_terminal; number=2:
        coverage: 16.66667
        coverage.n: 30
        precision: 100.0
        precision.n: 5
      run=ade20k-explanations; class=airport_terminal; number=3:
        coverage: 23.33333
        coverage.n: 30
        precision: 100.0
        precision.n: 7
      run=ade20k-explanations; class=airport_terminal; number=4:
        coverage: 13.33333
        coverage.n: 30
        precision: 80.0
        precision.n: 5
      run=ade20k-explanations; class=airport_terminal; number=5:
        coverage: 3.333333
        coverage.n: 30
        precision: 100.0
        precision.n: 1
      run=ade20k-explanations; class=alley; number=1:
        coverage: 0.0
        coverage.n: 31
        precision: 0.0
        precision.n: 1
      run=ade20k-explanations; class=alley; number=2:
        coverage: 0.0
        coverage.n: 31
        precision: 0.0
        precision.n: 2
      run=ade20k-explanations; class=alley; number=3:
        coverage: 3.225806
        coverage.n: 31
        precision: 100.0
        precision.n: 1
      run=ade20k-explanations; class=alley; number=4:
        coverage: 0.0
        coverage.n: 31
        precision: 0.0
        precision.n: 1
      run=ade20k-explanations; class=alley; number=5:
        coverage: 0.0
        coverage.n: 31
        precision: null
        precision.n: 0
      run=ade20k-explanations; class=apartment_building_outdoor; number=1:
        coverage: 16.66667
        coverage.n: 24
        precision: 2.339181
        precision.n: 171
      run=ade20k-explanations; class=apartment_building_outdoor; number=2:
        coverage: 0.0
        coverage.n: 24
        precision: null
        precision.n: 0
      run=ade20k-explanations; class=apartment_building_outdoor; number=3:
        coverage: 0.0
        coverage.n: 24
        precision: 0.0
        precision.n: 1
      run=ade20k-explanations; class=apartment_building_outdoor; number=4:
        coverage: 16.66667
        coverage.n: 24
        precision: 2.631579
        precision.n: 152
      run=ade20k-explanations; class=apartment_building_outdoor; number=5:
        coverage: 0.0
        coverage.n: 24
        precision: null
        precision.n: 0
      run=ade20k-explanations; class=art_gallery; number=1:
        coverage: 0.0
        coverage.n: 21
        precision: 0.0
        precision.n: 2
      run=ade20k-explanations; class=art_gallery; number=2:
        coverage: 19.04762
        coverage.n: 21
        precision: 33.33333
        precision.n: 12
      run=ade20k-explanations; class=art_gallery; number=3:
        coverage: 4.761905
        coverage.n: 21
        precision: 50.0
        precision.n: 2
      run=ade20k-explanations; class=art_gallery; number=4:
        coverage: 0.0
        coverage.n: 21
        precision: null
        precision.n: 0
      run=ade20k-explanations; class=art_gallery; number=5:
        coverage: 0.0
        coverage.n: 21
        precision: 0.0
        precision.n: 1
      run=ade20k-explanations; class=art_studio; number=1:
        coverage: 20.0
        coverage.n: 20
        precision: 21.05263
        precision.n: 19
      run=ade20k-explanations; class=art_studio; number=2:
        coverage: 15.0
        coverage.n: 20
        precision: 33.33333
        precision.n: 9
      run=ade20k-explanations; class=art_studio; number=3:
        coverage: 0.0
        coverage.n: 20
        precision: 0.0
        precision.n: 3
      run=ade20k-explanations; class=art_studio; number=4:
        coverage: 5.0
        coverage.n: 20
        precision: 33.33333
        precision.n: 3
      run=ade20k-explanations; class=art_studio; number=5:
        coverage: 0.0
        coverage.n: 20
        precision: 0.0
        precision.n: 1
      run=ade20k-explanations; class=attic; number=1:
        coverage: 17.85714
        coverage.n: 28
        precision: 17.24138
        precision.n: 29
      run=ade20k-explanations; class=attic; number=2:
        coverage: 0.0
        coverage.n: 28
        precision: 0.0
        precision.n: 2
      run=ade20k-explanations; class=attic; number=3:
        coverage: 3.571429
        coverage.n: 28
        precision: 16.66667
        precision.n: 6
      run=ade20k-explanations; class=attic; number=4:
        coverage: 0.0
        coverage.n: 28
        precision: null
        precision.n: 0
      run=ade20k-explanations; class=attic; number=5:
        coverage: 0.0
        coverage.n: 28
        precision: null
        precision.n: 0
      run=ade20k-explanations; class=bathroom; number=1:
        coverage: 54.12371
        coverage.n: 194
        precision: 95.45455
        precision.n: 110
      run=ade20k-explanations; class=bathroom; number=2:
        coverage: 53.09278
        coverage.n: 194
        precision: 92.79279
        precision.n: 111
      run=ade20k-explanations; class=bathroom; number=3:
        coverage: 53.60825
        coverage.n: 194
        precision: 94.54545
        precision.n: 110
      run=ade20k-explanations; class=bathroom; number=4:
        coverage: 36.59794
        coverage.n: 194
        precision: 95.94595
        precision.n: 74
      run=ade20k-explanations; class=bathroom; number=5:
        coverage: 15.46392
        coverage.n: 194
        precision: 96.77419
        precision.n: 31
      run=ade20k-explanations; class=beach; number=1:
        coverage: 95.45455
        coverage.n: 22
        precision: 95.45455
        precision.n: 22
      run=ade20k-explanations; class=beach; number=2:
        coverage: 13.63636
        coverage.n: 22
        precision: 50.0
        precision.n: 6
      run=ade20k-explanations; class=bedroom; number=1:
        coverage: 100.0
        coverage.n: 345
        precision: 80.0464
        precision.n: 431
      run=ade20k-explanations; class=bedroom; number=2:
        coverage: 0.2898551
        coverage.n: 345
        precision: 33.33333
        precision.n: 3
      run=ade20k-explanations; class=bedroom; number=3:
        coverage: 0.0
        coverage.n: 345
        precision: null
        precision.n: 0
      run=ade20k-explanations; class=bedroom; number=4:
        coverage: 0.0
        coverage.n: 345
        precision: null
        precision.n: 0
      run=ade20k-explanations; class=bedroom; number=5:
        coverage: 0.8695652
        coverage.n: 345
        precision: 100.0
        precision.n: 3
      run=ade20k-explanations; class=broadleaf; number=1:
        coverage: 0.0
        coverage.n: 22
        precision: 0.0
        precision.n: 1
      run=ade20k-explanations; class=building_facade; number=1:
        coverage: 72.46377
        coverage.n: 69
        precision: 14.24501
        precision.n: 351
      run=ade20k-explanations; class=building_facade; number=2:
        coverage: 1.449275
        coverage.n: 69
        precision: 20.0
        precision.n: 5
      run=ade20k-explanations; class=building_facade; number=3:
        coverage: 2.898551
        coverage.n: 69
        precision: 28.57143
        precision.n: 7
      run=ade20k-explanations; class=building_facade; number=4:
        coverage: 0.0
        coverage.n: 69
        precision: null
        precision.n: 0
      run=ade20k-explanations; class=building_facade; number=5:
        coverage: 0.0
        coverage.n: 69
        precision: 0.0
        precision.n: 4
      run=ade20k-explanations; class=castle; number=1:
        coverage: 25.0
        coverage.n: 12
        precision: 8.571429
        precision.n: 35
      run=ade20k-explanations; class=castle; number=2:
        coverage: 0.0
        coverage.n: 12
        precision: null
        precision.n: 0
      run=ade20k-explanations; class=castle; number=3:
        coverage: 0.0
        coverage.n: 12
        precision: null
        precision.n: 0
      run=ade20k-explanations; class=castle; number=4:
        coverage: 0.0
        coverage.n: 12
        precision: null
        precision.n: 0
      run=ade20k-explanations; class=castle; number=5:
        coverage: 0.0
        coverage.n: 12
        precision: null
        precision.n: 0
      run=ade20k-explanations; class=childs_room; number=1:
        coverage: 69.56522
        coverage.n: 23
        precision: 45.71429
        precision.n: 35
      run=ade20k-explanations; class=childs_room; number=2:
        coverage: 8.695652
        coverage.n: 23
        precision: 100.0
        precision.n: 2
      run=ade20k-explanations; class=childs_room; number=3:
        coverage: 0.0
        coverage.n: 23
        precision: 0.0
        precision.n: 1
      run=ade20k-explanations; class=childs_room; number=4:
        coverage: 21.73913
        coverage.n: 23
        precision: 62.5
        precision.n: 8
      run=ade20k-explanations; class=childs_room; number=5:
        coverage: 0.0
        coverage.n: 23
        precision: null
        precision.n: 0
      run=ade20k-explanations; class=closet; number=1:
        coverage: 40.90909
        coverage.n: 22
        precision: 81.81818
        precision.n: 11
      run=ade20k-explanations; class=closet; number=2:
        coverage: 13.63636
        coverage.n: 22
        precision: 75.0
        precision.n: 4
      run=ade20k-explanations; class=closet; number=3:
        coverage: 22.72727
        coverage.n: 22
        precision: 83.33333
        precision.n: 6
      run=ade20k-explanations; class=coast; number=1:
        coverage: 65.0
        coverage.n: 20
        precision: 56.52174
        precision.n: 23
      run=ade20k-explanations; class=coast; number=2:
        coverage: 65.0
        coverage.n: 20
        precision: 56.52174
        precision.n: 23
      run=ade20k-explanations; class=coast; number=3:
        coverage: 0.0
        coverage.n: 20
        precision: null
        precision.n: 0
      run=ade20k-explanations; class=coast; number=4:
        coverage: 0.0
        coverage.n: 20
        precision: null
        precision.n: 0
      run=ade20k-explanations; class=coast; number=5:
        coverage: 15.0
        coverage.n: 20
        precision: 75.0
        precision.n: 4
      run=ade20k-explanations; class=conference_room; number=1:
        coverage: 42.30769
        coverage.n: 52
        precision: 70.96774
        precision.n: 31
      run=ade20k-explanations; class=conference_room; number=2:
        coverage: 9.615385
        coverage.n: 52
        precision: 100.0
        precision.n: 5
      run=ade20k-explanations; class=conference_room; number=3:
        coverage: 9.615385
        coverage.n: 52
        precision: 62.5
        precision.n: 8
      run=ade20k-explanations; class=conference_room; number=4:
        coverage: 1.923077
        coverage.n: 52
        precision: 100.0
        precision.n: 1
      run=ade20k-explanations; class=conference_room; number=5:
        coverage: 1.923077
        coverage.n: 52
        precision: 20.0
        precision.n: 5
      run=ade20k-explanations; class=corridor; number=1:
        coverage: 33.33333
        coverage.n: 36
        precision: 50.0
        precision.n: 24
      run=ade20k-explanations; class=corridor; number=2:
        coverage: 16.66667
        coverage.n: 36
        precision: 46.15385
        precision.n: 13
      run=ade20k-explanations; class=corridor; number=3:
        coverage: 11.11111
        coverage.n: 36
        precision: 66.66667
        precision.n: 6
      run=ade20k-explanations; class=corridor; number=4:
        coverage: 0.0
        coverage.n: 36
        precision: null
        precision.n: 0
      run=ade20k-explanations; class=corridor; number=5:
        coverage: 0.0
        coverage.n: 36
        precision: null
        precision.n: 0
      run=ade20k-explanations; class=dining_room; number=1:
        coverage: 54.31034
        coverage.n: 116
        precision: 78.75
        precision.n: 80
      run=ade20k-explanations; class=dining_room; number=2:
        coverage: 17.24138
        coverage.n: 116
        precision: 86.95652
        precision.n: 23
      run=ade20k-explanations; class=dining_room; number=3:
        coverage: 15.51724
        coverage.n: 116
        precision: 78.26087
        precision.n: 23
      run=ade20k-explanations; class=dining_room; number=4:
        coverage: 1.724138
        coverage.n: 116
        precision: 28.57143
        precision.n: 7
      run=ade20k-explanations; class=dining_room; number=5:
        coverage: 0.0
        coverage.n: 116
        precision: null
        precision.n: 0
      run=ade20k-explanations; class=exterior; number=1:
        coverage: 3.448276
        coverage.n: 29
        precision: 33.33333
        precision.n: 3
      run=ade20k-explanations; class=exterior; number=2:
        coverage: 0.0
        coverage.n: 29
        precision: 0.0
        precision.n: 2
      run=ade20k-explanations; class=exterior; number=3:
        coverage: 3.448276
        coverage.n: 29
        precision: 100.0
        precision.n: 1
      run=ade20k-explanations; class=exterior; number=4:
        coverage: 0.0
        coverage.n: 29
        precision: 0.0
        precision.n: 1
      run=ade20k-explanations; class=exterior; number=5:
        coverage: 0.0
        coverage.n: 29
        precision: null
        precision.n: 0
      run=ade20k-explanations; class=game_room; number=1:
        coverage: 19.04762
        coverage.n: 21
        precision: 80.0
        precision.n: 5
      run=ade20k-explanations; class=game_room; number=2:
        coverage: 28.57143
        coverage.n: 21
        precision: 60.0
        precision.n: 10
      run=ade20k-explanations; class=game_room; number=3:
        coverage: 0.0
        coverage.n: 21
        precision: 0.0
        precision.n: 1
      run=ade20k-explanations; class=game_room; number=4:
        coverage: 4.761905
        coverage.n: 21
        precision: 50.0
        precision.n: 2
      run=ade20k-explanations; class=game_room; number=5:
        coverage: 4.761905
        coverage.n: 21
        precision: 25.0
        precision.n: 4
      run=ade20k-explanations; class=highway; number=1:
        coverage: 19.71831
        coverage.n: 71
        precision: 70.0
        precision.n: 20
      run=ade20k-explanations; class=highway; number=2:
        coverage: 16.90141
        coverage.n: 71
        precision: 80.0
        precision.n: 15
      run=ade20k-explanations; class=highway; number=3:
        coverage: 9.859155
        coverage.n: 71
        precision: 63.63636
        precision.n: 11
      run=ade20k-explanations; class=highway; number=4:
        coverage: 16.90141
        coverage.n: 71
        precision: 48.0
        precision.n: 25
      run=ade20k-explanations; class=highway; number=5:
        coverage: 4.225352
        coverage.n: 71
        precision: 60.0
        precision.n: 5
      run=ade20k-explanations; class=home_office; number=1:
        coverage: 34.09091
        coverage.n: 44
        precision: 53.57143
        precision.n: 28
      run=ade20k-explanations; class=home_office; number=2:
        coverage: 40.90909
        coverage.n: 44
        precision: 78.26087
        precision.n: 23
      run=ade20k-explanations; class=home_office; number=3:
        coverage: 20.45455
        coverage.n: 44
        precision: 47.36842
        precision.n: 19
      run=ade20k-explanations; class=home_office; number=4:
        coverage: 13.63636
        coverage.n: 44
        precision: 46.15385
        precision.n: 13
      run=ade20k-explanations; class=home_office; number=5:
        coverage: 0.0
        coverage.n: 44
        precision: null
        precision.n: 0
      run=ade20k-explanations; class=hotel_room; number=1:
        coverage: 46.15385
        coverage.n: 39
        precision: 40.0
        precision.n: 45
      run=ade20k-explanations; class=hotel_room; number=2:
        coverage: 20.51282
        coverage.n: 39
        precision: 50.0
        precision.n: 16
      run=ade20k-explanations; class=hotel_room; number=3:
        coverage: 12.82051
        coverage.n: 39
        precision: 41.66667
        precision.n: 12
      run=ade20k-explanations; class=hotel_room; number=4:
        coverage: 2.564103
        coverage.n: 39
        precision: 100.0
        precision.n: 1
      run=ade20k-explanations; class=hotel_room; number=5:
        coverage: 0.0
        coverage.n: 39
        precision: 0.0
        precision.n: 5
      run=ade20k-explanations; class=kitchen; number=1:
        coverage: 72.77228
        coverage.n: 202
        precision: 95.45455
        precision.n: 154
      run=ade20k-explanations; class=kitchen; number=2:
        coverage: 64.85149
        coverage.n: 202
        precision: 96.32353
        precision.n: 136
      run=ade20k-explanations; class=kitchen; number=3:
        coverage: 38.11881
        coverage.n: 202
        precision: 100.0
        precision.n: 77
      run=ade20k-explanations; class=kitchen; number=4:
        coverage: 48.0198
        coverage.n: 202
        precision: 88.99083
        precision.n: 109
      run=ade20k-explanations; class=kitchen; number=5:
        coverage: 30.69307
        coverage.n: 202
        precision: 98.4127
        precision.n: 63
      run=ade20k-explanations; class=living_room; number=1:
        coverage: 69.32515
        coverage.n: 163
        precision: 60.75269
        precision.n: 186
      run=ade20k-explanations; class=living_room; number=2:
        coverage: 38.03681
        coverage.n: 163
        precision: 77.5
        precision.n: 80
      run=ade20k-explanations; class=living_room; number=3:
        coverage: 33.12883
        coverage.n: 163
        precision: 78.26087
        precision.n: 69
      run=ade20k-explanations; class=living_room; number=4:
        coverage: 15.33742
        coverage.n: 163
        precision: 80.64516
        precision.n: 31
      run=ade20k-explanations; class=living_room; number=5:
        coverage: 9.815951
        coverage.n: 163
        precision: 88.88889
        precision.n: 18
      run=ade20k-explanations; class=mountain; number=1:
        coverage: 35.29412
        coverage.n: 17
        precision: 66.66667
        precision.n: 9
      run=ade20k-explanations; class=mountain_snowy; number=1:
        coverage: 100.0
        coverage.n: 51
        precision: 31.67702
        precision.n: 161
      run=ade20k-explanations; class=office; number=1:
        coverage: 68.75
        coverage.n: 32
        precision: 41.50943
        precision.n: 53
      run=ade20k-explanations; class=office; number=2:
        coverage: 6.25
        coverage.n: 32
        precision: 40.0
        precision.n: 5
      run=ade20k-explanations; class=office; number=3:
        coverage: 3.125
        coverage.n: 32
        precision: 100.0
        precision.n: 1
      run=ade20k-explanations; class=office; number=4:
        coverage: 3.125
        coverage.n: 32
        precision: 100.0
        precision.n: 1
      run=ade20k-explanations; class=office; number=5:
        coverage: 3.125
        coverage.n: 32
        precision: 100.0
        precision.n: 1
      run=ade20k-explanations; class=park; number=1:
        coverage: 42.30769
        coverage.n: 26
        precision: 57.89474
        precision.n: 19
      run=ade20k-explanations; class=park; number=2:
        coverage: 15.38462
        coverage.n: 26
        precision: 26.66667
        precision.n: 15
      run=ade20k-explanations; class=park; number=3:
        coverage: 3.846154
        coverage.n: 26
        precision: 100.0
        precision.n: 1
      run=ade20k-explanations; class=park; number=4:
        coverage: 3.846154
        coverage.n: 26
        precision: 100.0
        precision.n: 1
      run=ade20k-explanations; class=park; number=5:
        coverage: 7.692308
        coverage.n: 26
        precision: 100.0
        precision.n: 2
      run=ade20k-explanations; class=parlor; number=1:
        coverage: 40.35088
        coverage.n: 57
        precision: 28.75
        precision.n: 80
      run=ade20k-explanations; class=parlor; number=2:
        coverage: 7.017544
        coverage.n: 57
        precision: 16.66667
        precision.n: 24
      run=ade20k-explanations; class=parlor; number=3:
        coverage: 12.2807
        coverage.n: 57
        precision: 38.88889
        precision.n: 18
      run=ade20k-explanations; class=parlor; number=4:
        coverage: 5.263158
        coverage.n: 57
        precision: 42.85714
        precision.n: 7
      run=ade20k-explanations; class=parlor; number=5:
        coverage: 1.754386
        coverage.n: 57
        precision: 25.0
        precision.n: 4
      run=ade20k-explanations; class=poolroom_home; number=1:
        coverage: 100.0
        coverage.n: 24
        precision: 58.53659
        precision.n: 41
      run=ade20k-explanations; class=skyscraper; number=1:
        coverage: 91.48936
        coverage.n: 94
        precision: 98.85057
        precision.n: 87
      run=ade20k-explanations; class=skyscraper; number=2:
        coverage: 1.06383
        coverage.n: 94
        precision: 25.0
        precision.n: 4
      run=ade20k-explanations; class=skyscraper; number=3:
        coverage: 0.0
        coverage.n: 94
        precision: null
        precision.n: 0
      run=ade20k-explanations; class=staircase; number=1:
        coverage: 76.92308
        coverage.n: 13
        precision: 37.03704
        precision.n: 27
      run=ade20k-explanations; class=staircase; number=2:
        coverage: 30.76923
        coverage.n: 13
        precision: 33.33333
        precision.n: 12
      run=ade20k-explanations; class=staircase; number=3:
        coverage: 0.0
        coverage.n: 13
        precision: 0.0
        precision.n: 1
      run=ade20k-explanations; class=staircase; number=4:
        coverage: 0.0
        coverage.n: 13
        precision: null
        precision.n: 0
      run=ade20k-explanations; class=staircase; number=5:
        coverage: 0.0
        coverage.n: 13
        precision: 0.0
        precision.n: 2
      run=ade20k-explanations; class=street; number=1:
        coverage: 84.89209
        coverage.n: 556
        precision: 88.2243
        precision.n: 535
      run=ade20k-explanations; class=street; number=2:
        coverage: 58.99281
        coverage.n: 556
        precision: 95.62682
        precision.n: 343
      run=ade20k-explanations; class=street; number=3:
        coverage: 24.10072
        coverage.n: 556
        precision: 97.10145
        precision.n: 138
      run=ade20k-explanations; class=street; number=4:
        coverage: 39.92806
        coverage.n: 556
        precision: 95.27897
        precision.n: 233
      run=ade20k-explanations; class=street; number=5:
        coverage: 40.64748
        coverage.n: 556
        precision: 95.76271
        precision.n: 236
      run=ade20k-explanations; class=waiting_room; number=1:
        coverage: 44.82759
        coverage.n: 29
        precision: 11.40351
        precision.n: 114
      run=ade20k-explanations; class=waiting_room; number=2:
        coverage: 34.48276
        coverage.n: 29
        precision: 10.6383
        precision.n: 94
      run=ade20k-explanations; class=waiting_room; number=3:
        coverage: 13.7931
        coverage.n: 29
        precision: 36.36364
        precision.n: 11
      run=ade20k-explanations; class=waiting_room; number=4:
        coverage: 0.0
        coverage.n: 29
        precision: 0.0
        precision.n: 1
      run=ade20k-explanations; class=waiting_room; number=5:
        coverage: 3.448276
        coverage.n: 29
        precision: 4.0
        precision.n: 25
  trials:
    stage=main:
      rules.rows: 152
      rule_examples.rows: 0
      rules.training_images: 232.7303
      rules.training_hits: 71.88158
      rules.held_out_images: 79.08553
      rules.matched: 36.78289
      rules.hits: 24.51316
      rules.dnf_matched: 102.1118
      rules.dnf_hits: 59.625
      rules.class.length: 9.388158
      rules.objects.length: 3.006579
      rules.judged_by.length: 7.0
