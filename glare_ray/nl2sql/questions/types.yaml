# The 24 question types of the paper's Table 5. `count` is the type's n there.
# In a phrasing, [a|b] is a choice, and {name} is a slot or one of the `synonyms`.
# Slots: c, d classes; a, b objects; k a ranking's length; n a number of objects; p a confidence; t a percentage.
# A type's own `slots` map each wording to its SQL.
synonyms:
  percent: [percentage, percent, "%", proportion, share, fraction]
  images: [images, images, pictures, photos, scenes]
  have: [have, contain, include, use, show, feature]
  having: [with, containing, that have, that contain, that include, showing]
  and: [and, and, "&", together with, as well as]
  objects: [objects, objects, items, things, concepts]
  classes: [classes, classes, categories, scene types]
  top: [top, most common, leading, most frequent, most important]
  rare: [least common, rarest, least frequent, least used]
  list: [List, Show, Show me, Give me, Name, Find]
  appear: [appear, occur, show up, are found]

types:
  percent_simple:
    count: 70
    sql: SELECT pct(has(objects,'{a}')) FROM images WHERE class='{c}'
    phrasings:
      - What {percent} of {c} {images} {have} {a}?
      - What {percent} of {c} {have} {a}?
      - How often does {a} [appear|occur] in {c}[| {images}]?
      - In {c}[| {images}], what {percent} {have} {a}?
      - "[Give me|Compute|Calculate|Show] the {percent} of {c} {images} {having} {a}."
      - "{percent} of {c} {images} {having} {a}"
      - How [common|frequent] is {a} in {c}[| {images}]?
      - "{a} [appears|is present|is found] in what {percent} of {c} {images}?"
      - For the {c} class, what is the {percent} of {images} {having} {a}?
  percent_and:
    count: 10
    sql: SELECT pct(has(objects,'{a}') AND has(objects,'{b}')) FROM images WHERE class='{c}'
    phrasings:
      - What {percent} of {c} {images} {have} both {a} and {b}?
      - What {percent} of {c} {images} {have} {a} {and} {b}?
      - How often do {a} and {b} [appear|occur] together in {c}?
      - In {c}, what {percent} of {images} {have} {a} {and} {b}?
      - "[Give me|Compute|Calculate] the {percent} of {c} {images} {having} {a} {and} {b}."
      - "{percent} of {c} {images} {having} both {a} and {b}"
      - Both {a} and {b} {appear} in what {percent} of {c} {images}?
      - For the {c} class, what {percent} {have} {a} {and} {b} at the same time?
  percent_or:
    count: 7
    sql: SELECT pct(has(objects,'{a}') OR has(objects,'{b}')) FROM images WHERE class='{c}'
    phrasings:
      - What {percent} of {c} {images} {have} {a} or {b}?
      - What {percent} of {c} {images} {have} either {a} or {b}?
      - How often does {a} or {b} [appear|occur] in {c}?
      - In {c}, what {percent} of {images} {have} [|either ]{a} or {b}?
      - "[Give me|Compute|Calculate] the {percent} of {c} {images} {having} {a} or {b}."
      - "{percent} of {c} {images} {having} {a} or {b}"
      - What {percent} of {c} {images} {have} at least one of {a} and {b}?
      - Either {a} or {b} appears in what {percent} of {c} {images}?
  percent_exclude:
    count: 36
    sql: SELECT pct(has(objects,'{a}') AND NOT has(objects,'{b}')) FROM images WHERE class='{c}'
    phrasings:
      - What {percent} of {c} {images} {have} {a} but [not|no] {b}?
      - What {percent} of {c} {images} {have} {a} without {b}?
      - How often does {a} [appear|occur] without {b} in {c}?
      - In {c}, what {percent} of {images} {have} {a} [and|but] [not|no] {b}?
      - "[Give me|Compute|Calculate] the {percent} of {c} {images} {having} {a}, excluding {b}."
      - "{percent} of {c} {images} {having} {a} but not {b}"
      - What {percent} of {c} {images} lack {b} but {have} {a}?
      - For the {c} class, what {percent} {have} {a} while {b} is [absent|missing]?
  percent_prob:
    count: 27
    sql: SELECT pct(has(objects,'{a}')) FROM images WHERE class='{c}' AND confidence{over}{p}
    slots:
      over: {above: ">", over: ">", greater than: ">", higher than: ">", at least: ">=", below: "<", under: "<"}
    phrasings:
      - What {percent} of {c} {images} with [confidence|probability] {over} {p} {have} {a}?
      - Among {c} {images} with [confidence|probability] {over} {p}, what {percent} {have} {a}?
      - How often does {a} appear in {c} when the [confidence|probability] is {over} {p}?
      - For {c} predictions with [confidence|probability] {over} {p}, what {percent} {have} {a}?
      - "{percent} of {c} {images} {having} {a}, [confidence|probability] {over} {p}"
      - When the model's confidence is {over} {p}, what {percent} of {c} {images} {have} {a}?
      - "[Give me|Compute] the {percent} of {c} {images} {having} {a} where [confidence|probability] is {over} {p}."
      - In {c} {images} scored {over} {p}, how common is {a}?
  topk_objects:
    count: 37
    sql: SELECT object,count(*) n FROM uses WHERE class='{c}' GROUP BY 1 ORDER BY 2 DESC,1 LIMIT {k}
    phrasings:
      - What are the {k} {top} {objects} in {c}[| {images}]?
      - "{list} the top {k} {objects} [in|for] {c}."
      - Top {k} {objects} [in|for] {c}
      - Which {k} {objects} {appear} most often in {c} {images}?
      - What are the {top} {objects} in {c}[| {images}]?
      - In {c}, which {objects} {appear} [most|most often|most frequently]?
      - Rank the {objects} in {c} by frequency.
      - For the {c} class, [list|show] the {k} {top} {objects}.
      - Which {objects} does the model rely on most for {c}?
  least_common:
    count: 8
    sql: SELECT object,count(*) n FROM uses WHERE class='{c}' GROUP BY 1 ORDER BY 2,1 LIMIT {k}
    phrasings:
      - What are the {k} {rare} {objects} in {c}[| {images}]?
      - "{list} the {k} {rare} {objects} [in|for] {c}."
      - Bottom {k} {objects} [in|for] {c}
      - Which {k} {objects} {appear} least often in {c} {images}?
      - What are the {rare} {objects} in {c}[| {images}]?
      - In {c}, which {objects} {appear} [least|least often|rarely]?
      - "{rare} {objects} in {c}"
      - For the {c} class, [list|show] the {k} {rare} {objects}.
  topclass:
    count: 29
    sql: SELECT class,pct(has(objects,'{a}')) p FROM images GROUP BY 1 ORDER BY 2 DESC,1 LIMIT {k}
    phrasings:
      - Which {classes} {have} {a} most often?
      - In which {classes} is {a} most [common|frequent]?
      - Top {k} {classes} for {a}
      - "{list} the top {k} {classes} {having} {a}."
      - Which {k} {classes} rely on {a} the most?
      - Rank the {classes} by how often they {have} {a}.
      - Where does {a} [appear|occur] [most|most often]?
      - What are the {k} {classes} with the highest {percent} of {a}?
  cooccur:
    count: 65
    sql: >-
      SELECT object,count(*) n FROM uses JOIN images USING(image_id,class) WHERE class='{c}'
      AND has(objects,'{a}') AND object!='{a}' GROUP BY 1 ORDER BY 2 DESC,1 LIMIT {k}
    phrasings:
      - In {c}, what {objects} {appear} with {a}?
      - "[What|Which] {objects} co-occur with {a} in {c}[| {images}]?"
      - What [appears|occurs] [alongside|together with|with] {a} in {c} {images}?
      - "{list} the top {k} {objects} that {appear} with {a} in {c}."
      - Top {k} {objects} co-occurring with {a} in {c}
      - Which {k} {objects} most often accompany {a} in {c} {images}?
      - When {a} is in a {c} image, what else is there?
      - In {c} {images} {having} {a}, which other {objects} {appear}?
      - What are the {k} {top} companions of {a} in {c}?
  conditional_cooccur:
    count: 7
    sql: SELECT pct(has(objects,'{b}')) FROM images WHERE class='{c}' AND has(objects,'{a}')
    phrasings:
      - "[Of|Among] the {c} {images} {having} {a}, what {percent} also {have} {b}?"
      - Given {a} in {c}, how often does {b} [appear|occur][| too]?
      - If a {c} image has {a}, how likely is it to have {b}?
      - When {a} is present in {c}, what {percent} of {images} also {have} {b}?
      - What {percent} of {c} {images} {having} {a} also {have} {b}?
      - In {c}, what is the [probability|chance] of {b} given {a}?
      - How often is {b} present in {c} {images} {having} {a}?
      - "{percent} of {b} given {a} in {c}"
  combos:
    count: 35
    sql: "{combos} LIMIT {k}"
    slots:
      combos:
        pairs of objects: &pairs >-
          SELECT a.object,b.object,count(*) n FROM uses a JOIN uses b USING(image_id,class)
          WHERE class='{c}' AND a.object<b.object GROUP BY ALL ORDER BY n DESC,1,2
        object pairs: *pairs
        2-object combinations: *pairs
        combinations of two objects: *pairs
        triples of objects: &triples >-
          SELECT a.object,b.object,c.object,count(*) n FROM uses a JOIN uses b USING(image_id,class)
          JOIN uses c USING(image_id,class) WHERE class='{c}' AND a.object<b.object AND b.object<c.object
          GROUP BY ALL ORDER BY n DESC,1,2,3
        3-object combinations: *triples
        combinations of three objects: *triples
    phrasings:
      - What are the {top} {combos} in {c}[| {images}]?
      - "{list} the top {k} {combos} in {c}."
      - Top {k} {combos} [in|for] {c}
      - Which {combos} {appear} most often in {c} {images}?
      - In {c}, what are the {k} {top} {combos}?
      - Which {k} {combos} are most frequent in {c}?
      - Rank the {combos} in {c} by frequency.
      - For the {c} class, [list|show] the {top} {combos}.
  cross_class_comparison:
    count: 15
    sql: SELECT class,pct(has(objects,'{a}')) p FROM images WHERE class IN ('{c}','{d}') GROUP BY 1 ORDER BY 1
    phrasings:
      - Compare {a} [in|between] {c} and {d}.
      - Compare how often {a} appears in {c} [and|versus|vs] {d}.
      - Is {a} more [common|frequent] in {c} or [|in ]{d}?
      - "{a} in {c} [vs|versus] {d}"
      - How does the {percent} of {a} differ between {c} and {d}?
      - What {percent} of {c} {images} {have} {a}, compared [with|to] {d}?
      - Between {c} and {d}, which has {a} more often?
      - "[Show|Give me] the {percent} of {images} {having} {a} for {c} and for {d}."
  set_difference:
    count: 13
    sql: SELECT object FROM uses WHERE class='{c}' EXCEPT SELECT object FROM uses WHERE class='{d}' ORDER BY 1
    phrasings:
      - "[What|Which] {objects} {appear} in {c} but [not|never] in {d}?"
      - "{list} the {objects} in {c} that are [absent|missing] from {d}."
      - Which {objects} distinguish {c} from {d}?
      - "{objects} in {c} but not {d}"
      - What does {c} have that {d} does not?
      - Which {objects} are unique to {c} compared [with|to] {d}?
      - Which {objects} never appear in {d} but do in {c}?
      - "{list} {c} {objects}, excluding those of {d}."
  set_intersection:
    count: 7
    sql: SELECT object FROM uses WHERE class='{c}' INTERSECT SELECT object FROM uses WHERE class='{d}' ORDER BY 1
    phrasings:
      - "[What|Which] {objects} {appear} in both {c} and {d}?"
      - "{list} the {objects} shared by {c} and {d}."
      - Which {objects} do {c} and {d} have in common?
      - "{objects} common to {c} and {d}"
      - What do {c} and {d} {images} share?
      - What is the overlap between the {objects} of {c} and {d}?
      - Which {c} {objects} also {appear} in {d}?
      - "{list} the {objects} found in {c} as well as in {d}."
  objects_per_image_stats:
    count: 13
    sql: SELECT {statistic}(len(objects)) FROM images WHERE class='{c}'
    slots:
      statistic: {average: avg, mean: avg, maximum: max, largest: max, minimum: min, median: median}
    phrasings:
      - What is the {statistic} number of {objects} per {c} image?
      - What is the {statistic} number of {objects} in {c} {images}?
      - "{statistic} object count per image in {c}"
      - In {c}, what is the {statistic} number of {objects} per image?
      - "[Give me|Compute|Calculate] the {statistic} number of {objects} per image for {c}."
      - For the {c} class, what is the {statistic} object count?
      - "[Show|Find] the {statistic} count of {objects} across {c} {images}."
      - How many {objects} does a {c} image have? [Give|Report] the {statistic}.
  threshold_query:
    count: 11
    sql: >-
      SELECT object,100*count(*)/(SELECT count(*) FROM images WHERE class='{c}') p FROM uses WHERE class='{c}'
      GROUP BY 1 HAVING p{over}{t} ORDER BY 2 DESC,1
    slots:
      over: {more than: ">", over: ">", above: ">", at least: ">="}
    phrasings:
      - "[What|Which] {objects} {appear} in {over} {t}% of {c} {images}?"
      - "{list} the {objects} present in {over} {t}% of {c} {images}."
      - In {c}, which {objects} have a frequency of {over} {t}%?
      - "{objects} in {over} {t} percent of {c} {images}"
      - What do {over} {t}% of {c} {images} {have}?
      - For the {c} class, [list|show] {objects} that {appear} {over} {t}% of the time.
      - Which {c} {objects} {appear} in {over} {t} percent of {images}?
      - "{list} every object used in {over} {t}% of {c} {images}."
  count_distinct_objects:
    count: 11
    sql: SELECT count(DISTINCT object) FROM uses WHERE class='{c}'
    phrasings:
      - How many [distinct|different|unique] {objects} {appear} in {c}[| {images}]?
      - Count the [distinct|different|unique] {objects} in {c}.
      - Number of [distinct|different|unique] {objects} in {c}
      - How many [kinds|types] of {objects} do {c} {images} {have}?
      - In {c}, how many [distinct|different|unique] {objects} are there?
      - What is the number of [distinct|unique] {objects} for the {c} class?
      - How many object types does the model use for {c}?
      - "[Give me|Compute] the count of [distinct|unique] {objects} across {c} {images}."
  existence_check:
    count: 8
    sql: SELECT count(*)>0 FROM uses WHERE class='{c}' AND object='{a}'
    phrasings:
      - Does {a} [|ever ]appear in {c}[| {images}]?
      - Is there any {c} image {having} {a}?
      - Do any {c} {images} {have} {a}?
      - Is {a} [|ever ][present|found|used] in {c}?
      - Are there {c} {images} {having} {a}?
      - Check [whether|if] {a} occurs in {c}.
      - Does the model ever rely on {a} for {c}?
      - In {c}, does {a} exist?
  absence_count:
    count: 7
    sql: SELECT count(*) FROM images WHERE class='{c}' AND NOT has(objects,'{a}')
    phrasings:
      - How many {c} {images} [do not|don't] {have} {a}?
      - How many {c} {images} [lack|are missing|have no] {a}?
      - Count the {c} {images} without {a}.
      - Number of {c} {images} [without|with no] {a}
      - In how many {c} {images} is {a} [absent|missing]?
      - In {c}, how many {images} are without {a}?
      - "{a} is [absent|missing] from how many {c} {images}?"
      - "[Give me|Compute] the number of {c} {images} lacking {a}."
  class_count:
    count: 7
    sql: SELECT count(*) FROM images WHERE class='{c}'
    phrasings:
      - How many {c} {images} are there?
      - How many {images} are [classified as|predicted as|in] {c}?
      - Count the {c} {images}.
      - Number of {images} in {c}
      - What is the [|total ]number of {c} {images}?
      - How many {images} does the {c} class have?
      - What is the size of the {c} class?
      - "[Give me|Show] the image count for {c}."
  images_with_exact_count:
    count: 7
    sql: SELECT count(*) FROM images WHERE class='{c}' AND len(objects)={n}
    phrasings:
      - How many {c} {images} {have} exactly {n} {objects}?
      - Count the {c} {images} {having} exactly {n} {objects}.
      - Number of {c} {images} with [exactly|precisely] {n} {objects}
      - In {c}, how many {images} {have} [exactly|precisely] {n} {objects}?
      - How many {c} {images} have an object count of {n}?
      - Exactly {n} {objects} {appear} in how many {c} {images}?
      - For the {c} class, count {images} whose number of {objects} is {n}.
      - "[Give me|Compute] the number of {c} {images} with exactly {n} {objects}."
  all_objects:
    count: 6
    sql: SELECT DISTINCT object FROM uses WHERE class='{c}' ORDER BY 1
    phrasings:
      - "{list} all {objects} in {c}[| {images}]."
      - "[What|Which] {objects} {appear} in {c}[| {images}]?"
      - All {objects} [in|for] {c}
      - "{list} every object found in {c}."
      - What are all the {objects} that {c} {images} {have}?
      - In {c}, which {objects} are there?
      - "[Give me|Show] the [full|complete] list of {objects} for the {c} class."
      - Enumerate the {objects} of {c}.
  all_classes:
    count: 4
    sql: SELECT DISTINCT class FROM images ORDER BY 1
    phrasings:
      - "{list} all [|the ]{classes}[| in the database| in the dataset]."
      - "[What|Which] {classes} are [there|available][| in the database| in the dataset]?"
      - All [|available |known ]{classes}
      - "{list} every [class|category|scene type][| in the database| in the dataset]."
      - "[What|Which] {classes} does the [model|classifier] [predict|know|output]?"
      - "[What|Which] {classes} [exist|can I ask about|are covered]?"
      - "[Give me|Show|Print] the [|full |complete ]list of {classes}."
      - Enumerate [the|all] {classes}.
  object_ratio:
    count: 4
    sql: SELECT countif(object='{a}')/nullif(countif(object='{b}'),0) FROM uses WHERE class='{c}'
    phrasings:
      - What is the ratio of {a} to {b} in {c}[| {images}]?
      - Ratio of {a} to {b} in {c}
      - In {c}, what is the {a} to {b} ratio?
      - How many times more [common|frequent] is {a} than {b} in {c}?
      - "[Give me|Compute|Calculate] the ratio between {a} and {b} for {c}."
      - For the {c} class, divide the count of {a} by the count of {b}.
      - How frequent is {a} relative to {b} in {c} {images}?
      - What is the ratio of {c} {images} {having} {a} to those {having} {b}?
