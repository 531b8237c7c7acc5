# The out-of-distribution test of the paper's section 5.3, in its categories and sizes. The questions are
# model-written, not the paper's own. Never train or tune a parser on them.
# `rephrasings` (182) reword the 24 types of types.yaml; `constructs` (118) need SQL that none of those types has.
# Each category lists entries of one `sql` and its `phrasings`, and each phrasing is exactly one question.
# Slots: c, d classes; a, b objects. They are drawn at random, unless the entry's `names` fixes them to ADE20K names.
# Numbers are literal. A rephrased ranking that states no length has LIMIT 10.
rephrasings:
  informal_question:
    - sql: &percent_simple SELECT pct(has(objects,'{a}')) FROM images WHERE class='{c}'
      phrasings:
        - ok so {c} shots, {a} pops up in like what pct of em
        - gimme the odds some random {c} pic has {a} goin on
    - sql: &percent_and SELECT pct(has(objects,'{a}') AND has(objects,'{b}')) FROM images WHERE class='{c}'
      phrasings:
        - dude what chunk of the {c} snaps are rocking {a} n {b} at once
    - sql: &percent_or SELECT pct(has(objects,'{a}') OR has(objects,'{b}')) FROM images WHERE class='{c}'
      phrasings:
        - "{a}, {b}, whichever, idc, what % of {c} pics got one or both"
    - sql: &percent_exclude SELECT pct(has(objects,'{a}') AND NOT has(objects,'{b}')) FROM images WHERE class='{c}'
      phrasings:
        - hey what slice of all the {c} pics is {a} yep, {b} nope
    - sql: &top_5 SELECT object,count(*) n FROM uses WHERE class='{c}' GROUP BY 1 ORDER BY 2 DESC,1 LIMIT 5
      phrasings:
        - hit me with the 5 things that turn up a ton in {c}, biggest first
    - sql: &least_3 SELECT object,count(*) n FROM uses WHERE class='{c}' GROUP BY 1 ORDER BY 2,1 LIMIT 3
      phrasings:
        - lemme see the 3 things that come dead last for showing up in {c} pics
    - sql: &topclass SELECT class,pct(has(objects,'{a}')) p FROM images GROUP BY 1 ORDER BY 2 DESC,1 LIMIT 10
      phrasings:
        - what kinda scenes are the most obsessed with {a} lol
    - sql: &cooccur >-
        SELECT object,count(*) n FROM uses JOIN images USING(image_id,class) WHERE class='{c}'
        AND has(objects,'{a}') AND object!='{a}' GROUP BY 1 ORDER BY 2 DESC,1 LIMIT 10
      phrasings:
        - what stuff does {a} usually hang out with in {c} pics
    - sql: &pairs_3 >-
        SELECT a.object,b.object,count(*) n FROM uses a JOIN uses b USING(image_id,class)
        WHERE class='{c}' AND a.object<b.object GROUP BY ALL ORDER BY n DESC,1,2 LIMIT 3
      phrasings:
        - spill it, who r the 3 biggest object duos over in {c}
    - sql: &comparison >-
        SELECT class,pct(has(objects,'{a}')) p FROM images WHERE class IN ('{c}','{d}') GROUP BY 1 ORDER BY 1
      phrasings:
        - "{c} n {d} head to head on {a}, whats each ones % bro"
    - sql: &difference >-
        SELECT object FROM uses WHERE class='{c}' EXCEPT SELECT object FROM uses WHERE class='{d}' ORDER BY 1
      phrasings:
        - whats {c} got goin for it that {d} aint got
    - sql: &intersection >-
        SELECT object FROM uses WHERE class='{c}' INTERSECT SELECT object FROM uses WHERE class='{d}' ORDER BY 1
      phrasings:
        - so uh what stuff do ya get in {c} that ya get in {d} too
    - sql: &average_size SELECT avg(len(objects)) FROM images WHERE class='{c}'
      phrasings:
        - how many thingies we talkin per {c} pic, on avg
    - sql: &distinct_objects SELECT count(DISTINCT object) FROM uses WHERE class='{c}'
      phrasings:
        - yo how many diff sorts of stuff does {c} even have
    - sql: &existence SELECT count(*)>0 FROM uses WHERE class='{c}' AND object='{a}'
      phrasings:
        - wait is {a} even a thing in {c}, yea or nah
    - sql: &absence SELECT count(*) FROM images WHERE class='{c}' AND NOT has(objects,'{a}')
      phrasings:
        - yo how many {c} pics got zilch in the {a} department
    - sql: &class_count SELECT count(*) FROM images WHERE class='{c}'
      phrasings:
        - how many {c} snaps we sittin on rn
    - sql: &all_objects SELECT DISTINCT object FROM uses WHERE class='{c}' ORDER BY 1
      phrasings:
        - just dump every last thing u ever spotted in {c} pls
    - sql: &all_classes SELECT DISTINCT class FROM images ORDER BY 1
      phrasings:
        - sup, what kinda scenes u even got in here
    - sql: &ratio SELECT countif(object='{a}')/nullif(countif(object='{b}'),0) FROM uses WHERE class='{c}'
      phrasings:
        - quick one, in {c} how many {a} hits do we get per {b} hit

  negation:
    - sql: *percent_exclude
      phrasings:
        - Out of all {c} images, what share show no sign of {b} yet do show {a}?
        - "{b} must not be there and {a} must be. What percentage of {c} images pass?"
        - In what fraction of {c} images is {a} unaccompanied by {b}, counting over the whole class?
    - sql: *absence
      phrasings:
        - For how many {c} images does {a} play no part in the explanation?
        - "{a} is nowhere to be found in some {c} images. How many?"
        - Tally the {a}-free {c} images.
        - How many pictures got the label {c} with no help from {a}?
    - sql: *difference
      phrasings:
        - Not one {d} image uses them, though {c} images do. Which objects are these?
        - Of everything seen in {c}, what fails to turn up in {d}?
        - Name whatever is of no use for {d} while being used for {c}.
    - sql: SELECT pct(has(objects,'{a}')) FROM images WHERE class='{c}' AND confidence<0.8
      phrasings:
        - Among {c} predictions that do not reach 0.8 confidence, what share involve {a}?
    - sql: &confident_07 SELECT pct(has(objects,'{a}')) FROM images WHERE class='{c}' AND confidence>=0.7
      phrasings:
        - Do not count anything scored under 0.7. What percentage of the remaining {c} images have {a}?
    - sql: &least SELECT object,count(*) n FROM uses WHERE class='{c}' GROUP BY 1 ORDER BY 2,1 LIMIT 10
      phrasings:
        - I don't want the most common objects of {c}; rank them from the opposite end.
    - sql: &threshold_from_25 >-
        SELECT object,100*count(*)/(SELECT count(*) FROM images WHERE class='{c}') p FROM uses WHERE class='{c}'
        GROUP BY 1 HAVING p>=25 ORDER BY 2 DESC,1
      phrasings:
        - Which objects do not fall short of a 25% share of {c} images?
    - sql: &exactly_4 SELECT count(*) FROM images WHERE class='{c}' AND len(objects)=4
      phrasings:
        - How many {c} images rest on no more and no fewer than 4 objects?
    - sql: *distinct_objects
      phrasings:
        - Without counting any object twice, how many objects does {c} draw on?
    - sql: *cooccur
      phrasings:
        - Not counting {a} itself, what turns up most in the {c} images that have it?
    - sql: *percent_simple
      phrasings:
        - Never mind {b}, and I don't need a raw count; what share of {c} images involve {a}?
    - sql: *percent_or
      phrasings:
        - They need not have both. What percentage of {c} images have one or more of {a} and {b}?
    - sql: *all_classes
      phrasings:
        - No objects and no numbers, please, nothing but the names of the scene labels.
    - sql: &median_size SELECT median(len(objects)) FROM images WHERE class='{c}'
      phrasings:
        - Don't give me the mean of the objects per {c} image; I'm after the median.

  double_negation:
    - sql: *percent_simple
      phrasings:
        - What percentage of {c} images are not without {a}?
        - In what share of {c} images is it false that there is no {a}?
        - How often does {a} not fail to turn up in {c}, in percent?
    - sql: *percent_and
      phrasings:
        - What share of {c} images lack neither {a} nor {b}?
        - In what percentage of {c} images is {a} not absent and {b} not absent either?
    - sql: *percent_or
      phrasings:
        - What percentage of {c} images are not missing both {a} and {b} at once?
        - For what share of {c} images is it untrue that neither {a} nor {b} is there?
    - sql: *percent_exclude
      phrasings:
        - What fraction of all {c} images are not devoid of {a} but are devoid of {b}?
    - sql: *confident_07
      phrasings:
        - Of the {c} images whose confidence is not under 0.7, what share do not lack {a}?
    - sql: &conditional SELECT pct(has(objects,'{b}')) FROM images WHERE class='{c}' AND has(objects,'{a}')
      phrasings:
        - Among the {c} images that aren't missing {a}, what percentage aren't missing {b} either?
    - sql: *existence
      phrasings:
        - Is it false that no {c} image has {a}?
        - Is there even one {c} image that is not free of {a}?
    - sql: *intersection
      phrasings:
        - Which objects are absent from neither {c} nor {d}?
    - sql: *difference
      phrasings:
        - Which objects are not unheard of in {c}, yet are unheard of in {d}?
    - sql: *absence
      phrasings:
        - For how many {c} images is it not untrue that {a} is missing?
    - sql: *all_objects
      phrasings:
        - Leave out no object that isn't entirely absent from {c}. What is on the list?
    - sql: *cooccur
      phrasings:
        - When a {c} image does not lack {a}, which other objects come up most?
    - sql: &topclass_5 SELECT class,pct(has(objects,'{a}')) p FROM images GROUP BY 1 ORDER BY 2 DESC,1 LIMIT 5
      phrasings:
        - Which 5 classes are least likely to be without {a}?
    - sql: *top_5
      phrasings:
        - Which 5 objects are least often missing from {c} images?
    - sql: *exactly_4
      phrasings:
        - How many {c} images do not have an object count other than 4?

  ambiguous_wording:
    - sql: *percent_simple
      phrasings:
        - How much of a fixture is {a} across {c} images?
        - To what extent does {a} figure in {c}?
    - sql: &top SELECT object,count(*) n FROM uses WHERE class='{c}' GROUP BY 1 ORDER BY 2 DESC,1 LIMIT 10
      phrasings:
        - What are the usual suspects for {c}?
        - What mainly makes a {c} a {c}, as far as the model goes?
    - sql: *least
      phrasings:
        - What sits at the very tail end of the things seen in {c}?
    - sql: *topclass
      phrasings:
        - In what sorts of places is {a} most at home?
    - sql: *cooccur
      phrasings:
        - What company does {a} tend to keep in {c}?
    - sql: *conditional
      phrasings:
        - Once {a} is on the scene in {c}, how reliably does {b} come along?
    - sql: &pairs >-
        SELECT a.object,b.object,count(*) n FROM uses a JOIN uses b USING(image_id,class)
        WHERE class='{c}' AND a.object<b.object GROUP BY ALL ORDER BY n DESC,1,2 LIMIT 10
      phrasings:
        - What are the classic twosomes of {c}?
    - sql: &triples >-
        SELECT a.object,b.object,c.object,count(*) n FROM uses a JOIN uses b USING(image_id,class)
        JOIN uses c USING(image_id,class) WHERE class='{c}' AND a.object<b.object AND b.object<c.object
        GROUP BY ALL ORDER BY n DESC,1,2,3 LIMIT 10
      phrasings:
        - Which trios keep cropping up in {c}?
    - sql: *comparison
      phrasings:
        - How does {a} fare in {c} next to {d}?
    - sql: *intersection
      phrasings:
        - What is the common ground between {c} and {d}?
    - sql: *difference
      phrasings:
        - What does {c} bring that is wholly foreign to {d}?
    - sql: &max_size SELECT max(len(objects)) FROM images WHERE class='{c}'
      phrasings:
        - Object-wise, how crowded does a single {c} image get at its worst?
    - sql: *distinct_objects
      phrasings:
        - Put a number on the variety of things in {c}.
    - sql: *existence
      phrasings:
        - Does {a} come into it at all for {c}?
    - sql: *class_count
      phrasings:
        - How big is our pile of {c} examples?
    - sql: *all_objects
      phrasings:
        - What is the whole repertoire of {c}?
    - sql: *all_classes
      phrasings:
        - What buckets can a picture end up in?
    - sql: *percent_and
      phrasings:
        - How much of {c} involves {a} and {b} going hand in hand?

  alias_usage:
    - sql: *percent_simple
      names: {c: kitchen, a: refrigerator}
      phrasings:
        - A fridge figures in what share of kitchen shots?
    - sql: *percent_simple
      names: {c: highway, a: car}
      phrasings:
        - At what rate do automobiles turn up in freeway photographs?
    - sql: *percent_and
      names: {c: bathroom, a: sink, b: bathtub}
      phrasings:
        - What portion of washroom shots pair a washbasin with a tub?
    - sql: *percent_or
      names: {c: street, a: ashcan, b: traffic_light}
      phrasings:
        - A trash can, a stoplight or both are seen in what portion of street shots?
    - sql: *percent_exclude
      names: {c: childs_room, a: plaything, b: curtain}
      phrasings:
        - What portion of all kid's room shots come with toys, minus any drapes?
    - sql: &confident_09 SELECT pct(has(objects,'{a}')) FROM images WHERE class='{c}' AND confidence>0.9
      names: {c: bedroom, a: chest_of_drawers}
      phrasings:
        - Looking only at bedchamber shots whose certainty exceeds 0.9, what portion involve a dresser?
    - sql: *top_5
      names: {c: conference_room}
      phrasings:
        - Which five things head the list for meeting rooms?
    - sql: *least_3
      names: {c: corridor}
      phrasings:
        - Pick out the three scarcest things in hallways.
    - sql: *topclass_5
      names: {a: television_receiver}
      phrasings:
        - Which five kinds of scene are likeliest to involve a TV?
    - sql: *cooccur
      names: {c: art_gallery, a: sculpture}
      phrasings:
        - What tends to go with statues in picture galleries?
    - sql: *conditional
      names: {c: living_room, a: fireplace, b: rug}
      phrasings:
        - Supposing a living room has a hearth, what are the odds of a carpet as well?
    - sql: *comparison
      names: {c: beach, d: coast, a: sea}
      phrasings:
        - Set the ocean's rate in beach shots beside its rate in coastline shots.
    - sql: *difference
      names: {c: highway, d: alley}
      phrasings:
        - What turns up on motorways that alleyways never get?
    - sql: *intersection
      names: {c: corridor, d: staircase}
      phrasings:
        - Which things belong to hallway scenes and stairwell scenes alike?
    - sql: *average_size
      names: {c: attic}
      phrasings:
        - A garret photograph involves how many things on average?
    - sql: *existence
      names: {c: street, a: minibike}
      phrasings:
        - Has a motorbike been spotted in even one street shot?
    - sql: *absence
      names: {c: closet, a: apparel}
      phrasings:
        - Tally the closet shots that are empty of clothes.
    - sql: *class_count
      names: {c: mountain_snowy}
      phrasings:
        - What does the tally of snow-capped peak photographs come to?
    - sql: *distinct_objects
      names: {c: poolroom_home}
      phrasings:
        - Home billiard rooms draw on how many separate sorts of thing?
    - sql: *ratio
      names: {c: airport_terminal, a: person, b: column}
      phrasings:
        - In airport shots, how many involve people for each one that involves pillars?

  zero_threshold:
    - sql: >-
        SELECT object,100*count(*)/(SELECT count(*) FROM images WHERE class='{c}') p FROM uses WHERE class='{c}'
        GROUP BY 1 HAVING p>0 ORDER BY 2 DESC,1
      phrasings:
        - Which objects clear a bar of 0% of {c} images, and with what share?
        - With the cutoff at zero percent, which {c} objects lie strictly above it, and at what rate?
    - sql: >-
        SELECT object,100*count(*)/(SELECT count(*) FROM images WHERE class='{c}') p FROM uses WHERE class='{c}'
        GROUP BY 1 HAVING p>=100 ORDER BY 2 DESC,1
      phrasings:
        - Which objects reach a full 100% of {c} images?
    - sql: >-
        SELECT object,100*count(*)/(SELECT count(*) FROM images WHERE class='{c}') p FROM uses WHERE class='{c}'
        GROUP BY 1 HAVING p>0.01 ORDER BY 2 DESC,1
      phrasings:
        - Report the objects whose coverage of {c} images exceeds a mere 0.01%.
    - sql: >-
        SELECT object,100*count(*)/(SELECT count(*) FROM images WHERE class='{c}') p FROM uses WHERE class='{c}'
        GROUP BY 1 HAVING p>=99 ORDER BY 2 DESC,1
      phrasings:
        - Which objects make it into 99% or more of {c} images?
    - sql: SELECT pct(has(objects,'{a}')) FROM images WHERE class='{c}' AND confidence>0
      phrasings:
        - Taking any {c} image whose confidence exceeds 0, what share involve {a}?
        - What is the rate of {a} among {c} predictions made with nonzero confidence?
    - sql: SELECT pct(has(objects,'{a}')) FROM images WHERE class='{c}' AND confidence>=0
      phrasings:
        - With the confidence floor set to 0.0, inclusive, what portion of {c} images involve {a}?
    - sql: SELECT pct(has(objects,'{a}')) FROM images WHERE class='{c}' AND confidence<1
      phrasings:
        - Among {c} predictions short of a perfect 1.0 confidence, what portion involve {a}?
    - sql: SELECT pct(has(objects,'{a}')) FROM images WHERE class='{c}' AND confidence>0.999
      phrasings:
        - For {c} predictions past 0.999 in confidence, what is the rate of {a}?
    - sql: SELECT count(*) FROM images WHERE class='{c}' AND len(objects)=0
      phrasings:
        - How many {c} images come with zero objects?
    - sql: SELECT count(*) FROM images WHERE class='{c}' AND len(objects)=1
      phrasings:
        - How many {c} images get by on one solitary object?
    - sql: SELECT count(*) FROM images WHERE class='{c}' AND len(objects)=100
      phrasings:
        - Tally the {c} images that hold 100 objects on the dot.
    - sql: SELECT object,count(*) n FROM uses WHERE class='{c}' GROUP BY 1 ORDER BY 2 DESC,1 LIMIT 1
      phrasings:
        - Cut the {c} object leaderboard down to first place alone.
    - sql: SELECT object,count(*) n FROM uses WHERE class='{c}' GROUP BY 1 ORDER BY 2 DESC,1 LIMIT 1000
      phrasings:
        - Run the {c} object leaderboard all the way to place 1000, if it goes that far.
    - sql: SELECT object,count(*) n FROM uses WHERE class='{c}' GROUP BY 1 ORDER BY 2,1 LIMIT 1
      phrasings:
        - Of the objects that {c} uses at all, which single one is scarcest?
    - sql: SELECT class,pct(has(objects,'{a}')) p FROM images GROUP BY 1 ORDER BY 2 DESC,1 LIMIT 1
      phrasings:
        - Just 1 class, please, the one where the rate of {a} peaks.
    - sql: *existence
      phrasings:
        - Is the number of {c} images with {a} greater than 0?
    - sql: *absence
      phrasings:
        - How many {c} images have 0 occurrences of {a}?
    - sql: &min_size SELECT min(len(objects)) FROM images WHERE class='{c}'
      phrasings:
        - How low does the object count of a {c} image go, at rock bottom?

  multi_step:
    - sql: *percent_simple
      phrasings:
        - Count the {c} images with {a}. Divide by the number of all {c} images. Multiply by 100.
    - sql: *percent_and
      phrasings:
        - Take the {c} images, keep those with {a}, then keep those with {b}. What percentage of the class is left?
    - sql: *percent_or
      phrasings:
        - Mark each {c} image with {a}, then mark each one with {b}. What share of the class now bears a mark?
    - sql: *percent_exclude
      phrasings:
        - Gather the {c} images with {a}, throw out any with {b}, and state the rest as a percentage of the class.
    - sql: *confident_09
      phrasings:
        - First narrow {c} to confidence above 0.9. Next look for {a}. Then say in what share of those you found it.
    - sql: *top_5
      phrasings:
        - Go through {c}, tally the images for each object, sort from high to low, and stop after 5.
    - sql: *least_3
      phrasings:
        - Tally each object seen in {c}, put the tallies in ascending order, then read off the first 3.
    - sql: *topclass_5
      phrasings:
        - Work out the rate of {a} class by class, order the classes from highest to lowest, and keep 5.
    - sql: &cooccur_3 >-
        SELECT object,count(*) n FROM uses JOIN images USING(image_id,class) WHERE class='{c}'
        AND has(objects,'{a}') AND object!='{a}' GROUP BY 1 ORDER BY 2 DESC,1 LIMIT 3
      phrasings:
        - Start from {c}. Keep the images with {a}. Tally everything else in them and report the 3 highest tallies.
    - sql: *conditional
      phrasings:
        - Set aside the {c} images with {a}. Treating that group as 100%, how much of it has {b}?
    - sql: *pairs_3
      phrasings:
        - In each {c} image, pair every object with every other. Tally the pairs over the class and keep the best 3.
    - sql: *comparison
      phrasings:
        - Get the rate of {a} for {c}. Do the same for {d}. Put the two side by side.
    - sql: *difference
      phrasings:
        - Write down the objects of {d}, then those of {c}. Cross the first list off the second. What remains?
    - sql: *intersection
      phrasings:
        - Make one list of objects for {c} and another for {d}, then keep whatever is on both.
    - sql: *median_size
      phrasings:
        - Count the objects in each {c} image, line the counts up in order, and take the middle value.
    - sql: &threshold_over_40 >-
        SELECT object,100*count(*)/(SELECT count(*) FROM images WHERE class='{c}') p FROM uses WHERE class='{c}'
        GROUP BY 1 HAVING p>40 ORDER BY 2 DESC,1
      phrasings:
        - Work out each object's share of {c} images, then discard those at 40% or below.
    - sql: *distinct_objects
      phrasings:
        - Pool the objects of every {c} image, remove the duplicates, and count what is left.
    - sql: *absence
      phrasings:
        - Count all {c} images, then subtract the ones that have {a}.
    - sql: &exactly_5 SELECT count(*) FROM images WHERE class='{c}' AND len(objects)=5
      phrasings:
        - Sort the {c} images into piles by their number of objects. How big is the pile for 5?
    - sql: *ratio
      phrasings:
        - Count the {c} images with {b}. Then count those with {a}. Divide the second number by the first.

  nested_question:
    - sql: *percent_simple
      phrasings:
        - Could you tell me what the share is, among images that the model calls {c}, of those in which {a} figures?
    - sql: *percent_and
      phrasings:
        - I wonder whether you know what part of the {c} class is made up of images in which {a} is joined by {b}.
    - sql: *percent_or
      phrasings:
        - If someone asked what share of {c} images are ones where {a}, or failing that {b}, is seen, what is the reply?
    - sql: *percent_exclude
      phrasings:
        - What is the share, out of all {c} images, of those that have {a} and from which {b} is left out?
    - sql: SELECT pct(has(objects,'{a}')) FROM images WHERE class='{c}' AND confidence>0.75
      phrasings:
        - Of the images that, with a confidence that exceeds 0.75, were called {c}, what share are ones that have {a}?
    - sql: *top_5
      phrasings:
        - Of the objects that occur in the images that are labelled {c}, which are the 5 that do so most?
    - sql: *least
      phrasings:
        - Do you know which, of the objects that {c} images do use, are the ones that they use most seldom?
    - sql: &topclass_3 SELECT class,pct(has(objects,'{a}')) p FROM images GROUP BY 1 ORDER BY 2 DESC,1 LIMIT 3
      phrasings:
        - Which are the 3 classes for which the share of images in which {a} figures is greatest?
    - sql: *cooccur_3
      phrasings:
        - In those images that are {c} and in which {a} is found, what are the 3 other things that one meets most?
    - sql: *conditional
      phrasings:
        - Within the images that, being {c}, have {a}, how large a percentage is the group that has {b}?
    - sql: *triples
      phrasings:
        - Can you find out which the sets of three objects are that the images called {c} most often hold together?
    - sql: *difference
      phrasings:
        - Which of the objects that {c} images use are ones for which there is no {d} image that uses them?
    - sql: *intersection
      phrasings:
        - Among the objects for which some {c} image exists, which are those for which some {d} image exists too?
    - sql: *max_size
      phrasings:
        - What is the number of objects in whichever {c} image is the one that has the most of them?
    - sql: *threshold_from_25
      phrasings:
        - Which are the objects for which the share of {c} images in which they figure is 25% or higher?
    - sql: *existence
      phrasings:
        - Can you say whether, among the images that were labelled {c}, there is one whose objects include {a}?
    - sql: *class_count
      phrasings:
        - My colleague asked if I knew how many images there are whose predicted label is {c}. What do I tell her?
    - sql: *exactly_5
      phrasings:
        - How large is the group of those {c} images for which the number of objects that they use comes to 5?
    - sql: *all_objects
      phrasings:
        - What would the answer be if I asked which objects there are that at least one {c} image makes use of?
    - sql: *all_classes
      phrasings:
        - Would you mind telling me what the labels are that the images which you hold have been given?

  comparative:
    - sql: *comparison
      phrasings:
        - Does {c} lean on {a} more heavily than {d} does? Show the rate for each.
        - How do {c} and {d} stack up against each other on their rates of {a}?
        - Is {a} scarcer in {d} than it is in {c}? I'd like both percentages.
        - Weigh the prevalence of {a} in {c} against its prevalence in {d}.
    - sql: *ratio
      phrasings:
        - By what factor does {a} outnumber {b} in {c}?
        - In {c}, {a} is how many times as prevalent as {b}?
        - Taking the frequency of {b} in {c} as 1, how large is that of {a}?
    - sql: *top_5
      phrasings:
        - Which 5 objects outdo all the others for frequency in {c}?
    - sql: *top
      phrasings:
        - Order the objects of {c} so that commoner ones come before rarer ones.
    - sql: *least_3
      phrasings:
        - Which 3 of the objects in {c} are scarcer than all the rest?
    - sql: *topclass_3
      phrasings:
        - Which 3 classes have a higher rate of {a} than any of the others?
    - sql: *cooccur_3
      phrasings:
        - In {c}, which 3 objects join {a} more often than the rest do?
    - sql: *pairs_3
      phrasings:
        - Which 3 object pairings beat every other pairing for frequency in {c}?
    - sql: *difference
      phrasings:
        - Unlike {d}, which never uses them, {c} makes use of which objects?
    - sql: *intersection
      phrasings:
        - Holding {c} up against {d}, which objects are the same on both sides?
    - sql: *threshold_over_40
      phrasings:
        - Which objects do better than a 40% presence in {c}?
    - sql: >-
        SELECT object,100*count(*)/(SELECT count(*) FROM images WHERE class='{c}') p FROM uses WHERE class='{c}'
        GROUP BY 1 HAVING p>50 ORDER BY 2 DESC,1
      phrasings:
        - Which objects are present more often than they are absent in {c} images?
    - sql: SELECT pct(has(objects,'{a}')) FROM images WHERE class='{c}' AND confidence<0.6
      phrasings:
        - Where the model is less sure than 0.6 about {c}, what is the rate of {a}?
    - sql: *min_size
      phrasings:
        - No {c} image is sparser than the sparsest one. How many objects does that one have?
    - sql: *exactly_4
      phrasings:
        - How many {c} images have more objects than 3 but fewer than 5?

constructs:
  window_function:
    - sql: >-
        SELECT object,rank() OVER (ORDER BY count(*) DESC) r FROM uses WHERE class='{c}' GROUP BY 1 ORDER BY 2,1
      phrasings:
        - Give every object in {c} its rank number by frequency, with ties sharing a rank as in sports.
        - List each {c} object with its competition rank, 1 being the most frequent.
    - sql: >-
        SELECT r FROM (SELECT object,rank() OVER (ORDER BY count(*) DESC) r FROM uses WHERE class='{c}' GROUP BY 1)
        WHERE object='{a}'
      phrasings:
        - What rank does {a} hold among the objects of {c}, by frequency?
        - In which place does {a} come when the objects of {c} are ranked from most to least common?
    - sql: >-
        SELECT class,object FROM uses GROUP BY 1,2
        QUALIFY row_number() OVER (PARTITION BY class ORDER BY count(*) DESC,object)=1 ORDER BY 1
      phrasings:
        - For each class, name its single most frequent object.
        - Show every class next to its number one object, breaking ties alphabetically.
    - sql: >-
        SELECT object,sum(count(*)) OVER (ORDER BY count(*) DESC,object) total FROM uses WHERE class='{c}'
        GROUP BY 1 ORDER BY 2
      phrasings:
        - Going from the most to the least frequent object in {c}, show each with the running total of image counts.
        - List the objects of {c}, commonest first, each with the cumulative count so far.
    - sql: >-
        SELECT object,100*count(*)/sum(count(*)) OVER () p FROM uses WHERE class='{c}'
        GROUP BY 1 ORDER BY 2 DESC,1 LIMIT 5
      phrasings:
        - For each of the top 5 objects in {c}, what percentage of all object occurrences in the class does it make up?
        - Show the 5 leading objects of {c}, each with its count as a percentage of the sum of all objects' counts.
    - sql: >-
        SELECT object,count(*)-lead(count(*)) OVER (ORDER BY count(*) DESC,object) gap FROM uses WHERE class='{c}'
        GROUP BY 1 ORDER BY count(*) DESC,1 LIMIT 3
      phrasings:
        - By how many images does each of the top 3 objects in {c} lead the next one down?
        - Show the 3 most frequent objects of {c}, each with the gap in count to the object ranked just below it.

  case_expression:
    - sql: >-
        SELECT CASE WHEN confidence>0.8 THEN 'high' ELSE 'low' END band,count(*) n FROM images WHERE class='{c}'
        GROUP BY 1 ORDER BY 1
      phrasings:
        - Label {c} images 'high' if their confidence is above 0.8 and 'low' otherwise, and count each label.
        - How many {c} images are 'high' and how many 'low', where high means confidence over 0.8?
    - sql: >-
        SELECT object,CASE WHEN count(*)>=50 THEN 'common' ELSE 'rare' END label FROM uses WHERE class='{c}'
        GROUP BY 1 ORDER BY 1
      phrasings:
        - Tag each object of {c} as 'common' if it is in at least 50 images, or else as 'rare'.
        - List the objects in {c}, marked 'rare' when under 50 images use them and 'common' otherwise.
    - sql: >-
        SELECT CASE WHEN len(objects)<=3 THEN 'small' WHEN len(objects)<=6 THEN 'medium' ELSE 'large' END size,
        count(*) n FROM images WHERE class='{c}' GROUP BY 1 ORDER BY 1
      phrasings:
        - Bucket {c} images into 'small' (up to 3 objects), 'medium' (4 to 6) and 'large' (7 or more), with counts.
        - Count {c} images by size, 'large' being over 6 objects, 'small' under 4, and 'medium' anything between.
    - sql: SELECT CASE WHEN pct(has(objects,'{a}'))>50 THEN 'typical' ELSE 'atypical' END FROM images WHERE class='{c}'
      phrasings:
        - Say 'typical' if {a} is in more than 50% of {c} images, and 'atypical' if not.
        - Is {a} 'typical' or 'atypical' of {c}? Typical means found in over half of the images.
    - sql: >-
        SELECT CASE WHEN has(objects,'{a}') THEN 'with' ELSE 'without' END label,avg(confidence) FROM images
        WHERE class='{c}' GROUP BY 1 ORDER BY 1
      phrasings:
        - Split {c} images into the groups 'with' and 'without' according to {a}, and give each one's mean confidence.
        - What is the average confidence of {c} images, in one row labelled 'with' {a} and one labelled 'without'?
    - sql: >-
        SELECT sum(CASE WHEN has(objects,'{a}') THEN 2 WHEN has(objects,'{b}') THEN 1 ELSE 0 END) FROM images
        WHERE class='{c}'
      phrasings:
        - Score a {c} image 2 if it has {a}, otherwise 1 if it has {b}, otherwise 0. What is the total score?
        - Add up the points over {c} images, at 2 for any image with {a} and 1 for an image with {b} but no {a}.

  subquery_select:
    - sql: >-
        SELECT (SELECT pct(has(objects,'{a}')) FROM images WHERE class='{c}') in_class,
        (SELECT pct(has(objects,'{a}')) FROM images) overall
      phrasings:
        - Show the percentage of {c} images with {a}, and next to it the percentage over the whole dataset.
        - What is the rate of {a} within {c}, and what is it across all images?
    - sql: SELECT (SELECT count(*) FROM images WHERE class='{c}') in_class,(SELECT count(*) FROM images) overall
      phrasings:
        - In one row, give the number of {c} images and the total number of images.
        - How many images are {c}, and how many are there altogether?
    - sql: >-
        SELECT (SELECT object FROM uses WHERE class='{c}' GROUP BY 1 ORDER BY count(*) DESC,1 LIMIT 1) one,
        (SELECT object FROM uses WHERE class='{d}' GROUP BY 1 ORDER BY count(*) DESC,1 LIMIT 1) other
      phrasings:
        - In a single row, name the most frequent object of {c} and that of {d}.
        - Put the name of the top object for {c} in one column and that for {d} in the next.
    - sql: >-
        SELECT 100*count(*)/(SELECT count(*) FROM uses WHERE object='{a}') FROM uses WHERE class='{c}' AND object='{a}'
      phrasings:
        - Of all the images that contain {a}, what percentage are {c}?
        - What share of the dataset's images with {a} does the {c} class account for?
    - sql: >-
        SELECT (SELECT count(DISTINCT object) FROM uses WHERE class='{c}') in_class,
        (SELECT count(DISTINCT object) FROM uses) overall
      phrasings:
        - How many distinct objects does {c} use, and how many does the entire dataset use?
        - Give the number of different objects in {c} alongside the number over all classes together.
    - sql: SELECT avg(confidence)-(SELECT avg(confidence) FROM images) FROM images WHERE class='{c}'
      phrasings:
        - What is the mean confidence of {c} minus the mean confidence of all images?
        - By how much does the average confidence for {c} exceed the average over every image?

  correlated_subquery:
    - sql: >-
        SELECT class,count(*) n FROM images i
        WHERE confidence>(SELECT avg(confidence) FROM images WHERE class=i.class) GROUP BY 1 ORDER BY 1
      phrasings:
        - For each class, how many images have a confidence above that class's own average?
        - Count, per class, the images that are scored higher than the mean of their class.
    - sql: >-
        SELECT count(*) FROM images i WHERE has(objects,'{a}')
        AND len(objects)>(SELECT avg(len(objects)) FROM images WHERE class=i.class)
      phrasings:
        - How many images with {a} have more objects than the average image of their own class?
        - Over all classes, count the images that contain {a} and exceed their class's mean object count.
    - sql: >-
        SELECT object FROM uses u WHERE class='{c}' GROUP BY 1 HAVING count(*)>=ALL
        (SELECT count(*) FROM uses WHERE object=u.object GROUP BY class) ORDER BY 1
      phrasings:
        - Which objects occur in at least as many {c} images as they do in any other single class?
        - Name the objects whose image count is highest in {c} out of all classes, ties included.
    - sql: >-
        SELECT DISTINCT class FROM images i WHERE has(objects,'{a}')
        AND confidence=(SELECT max(confidence) FROM images WHERE class=i.class) ORDER BY 1
      phrasings:
        - Which classes have {a} in an image that attains the class's highest confidence?
        - List the classes where one of the images with that class's maximum confidence contains {a}.
    - sql: >-
        SELECT object,(SELECT count(DISTINCT class) FROM uses WHERE object=u.object AND class!='{c}') n FROM uses u
        WHERE class='{c}' GROUP BY 1 ORDER BY 1
      phrasings:
        - For every object in {c}, in how many other classes does it appear?
        - List the objects of {c}, each with the number of classes besides {c} that use it.
    - sql: >-
        SELECT count(*) FROM images i WHERE class='{c}' AND NOT EXISTS
        (SELECT 1 FROM images WHERE class=i.class AND image_id!=i.image_id AND objects=i.objects)
      phrasings:
        - How many {c} images have a set of objects that no other {c} image matches exactly?
        - Count the {c} images whose exact object set is one of a kind within the class.

  having_complex:
    - sql: SELECT object FROM uses WHERE class='{c}' GROUP BY 1 HAVING count(*)>=10 AND avg(confidence)>0.8 ORDER BY 1
      phrasings:
        - Which objects are in at least 10 {c} images, with a mean confidence above 0.8 over those images?
        - Name the {c} objects whose images number 10 or more and average over 0.8 in confidence.
    - sql: SELECT object FROM uses WHERE class='{c}' GROUP BY 1 HAVING count(*) BETWEEN 5 AND 50 ORDER BY 1
      phrasings:
        - Which objects appear in between 5 and 50 {c} images, inclusive?
        - Name the objects used by at least 5 but at most 50 images of {c}.
    - sql: SELECT object FROM uses GROUP BY 1 HAVING count(DISTINCT class)>=5 AND count(*)>200 ORDER BY 1
      phrasings:
        - Which objects appear in at least 5 classes and in more than 200 images overall?
        - Name the objects that span 5 or more classes while totalling over 200 images.
    - sql: SELECT class FROM images GROUP BY 1 HAVING count(*)>100 AND pct(has(objects,'{a}'))>10 ORDER BY 1
      phrasings:
        - Which classes have more than 100 images and {a} in more than 10% of them?
        - Name the classes where the rate of {a} exceeds 10%, ignoring classes of 100 images or fewer.
    - sql: SELECT class FROM images GROUP BY 1 HAVING avg(len(objects))>5 OR avg(confidence)<0.7 ORDER BY 1
      phrasings:
        - Which classes average more than 5 objects per image, or have a mean confidence below 0.7?
        - Name every class whose average confidence is under 0.7 or whose average object count is over 5.
    - sql: SELECT class FROM uses GROUP BY 1 HAVING countif(object='{a}')>=3 AND countif(object='{b}')>=3 ORDER BY 1
      phrasings:
        - Which classes have at least 3 images with {a} and also at least 3 images with {b}?
        - Name the classes in which {a} and {b} each occur 3 or more times.

  xor_logic:
    - sql: SELECT pct(has(objects,'{a}')!=has(objects,'{b}')) FROM images WHERE class='{c}'
      phrasings:
        - What percentage of {c} images contain {a} or {b}, but not both?
        - In what share of {c} images is exactly one of {a} and {b} present?
        - Give the percentage of {c} images satisfying {a} XOR {b}.
    - sql: SELECT count(*) FROM images WHERE class='{c}' AND has(objects,'{a}')!=has(objects,'{b}')
      phrasings:
        - How many {c} images have one of {a} and {b} without the other?
        - Count the {c} images with either {a} and no {b}, or {b} and no {a}.
    - sql: SELECT pct(has(objects,'{a}')=has(objects,'{b}')) FROM images WHERE class='{c}'
      phrasings:
        - What percentage of {c} images have either both {a} and {b} or neither of them?
        - In what share of {c} images are {a} and {b} present together or absent together?
    - sql: SELECT class FROM uses GROUP BY 1 HAVING bool_or(object='{a}')!=bool_or(object='{b}') ORDER BY 1
      phrasings:
        - Which classes ever use one of {a} and {b}, but never the other?
        - Name the classes whose list of objects includes exactly one of {a} and {b}.
    - sql: >-
        SELECT class,pct(has(objects,'{a}')!=has(objects,'{b}')) p FROM images GROUP BY 1 ORDER BY 2 DESC,1 LIMIT 3
      phrasings:
        - Which 3 classes have the highest percentage of images with {a} or {b} but not both, and what is it for each?
    - sql: SELECT avg(confidence) FROM images WHERE class='{c}' AND has(objects,'{a}')!=has(objects,'{b}')
      phrasings:
        - What is the mean confidence of the {c} images that have just one of {a} and {b}?
        - Average the confidence over {c} images containing {a} or {b}, exclusively.

  relative_comparison:
    - sql: >-
        SELECT object FROM uses WHERE class='{c}' GROUP BY 1
        HAVING count(*)>(SELECT count(*) FROM uses WHERE class='{c}' AND object='{a}') ORDER BY 1
      phrasings:
        - Which objects are more common than {a} in {c}?
        - Name everything that appears in more {c} images than {a} does.
    - sql: >-
        SELECT object FROM uses WHERE class='{c}' GROUP BY 1
        HAVING count(*)>(SELECT count(*)/count(DISTINCT object) FROM uses WHERE class='{c}') ORDER BY 1
      phrasings:
        - Which objects in {c} are more frequent than the average object of that class?
        - Name the {c} objects whose image count is above the mean count of the objects found in {c}.
    - sql: >-
        SELECT class FROM images GROUP BY 1
        HAVING pct(has(objects,'{a}'))>(SELECT pct(has(objects,'{a}')) FROM images WHERE class='{c}') ORDER BY 1
      phrasings:
        - Which classes have a higher percentage of images with {a} than {c} has?
        - Name the classes that beat {c} on their rate of {a}.
    - sql: >-
        SELECT class FROM images GROUP BY 1 HAVING count(*)>(SELECT count(*) FROM images WHERE class='{c}') ORDER BY 1
      phrasings:
        - Which classes have more images than {c}?
        - Name every class that is larger than the {c} class.
    - sql: >-
        SELECT object FROM uses WHERE class='{c}' GROUP BY 1
        HAVING 2*count(*)>=(SELECT count(*) FROM uses WHERE class='{c}' GROUP BY object ORDER BY 1 DESC LIMIT 1)
        ORDER BY 1
      phrasings:
        - Which objects in {c} are at least half as frequent as its most frequent object, that one included?
        - Name all {c} objects whose count reaches 50% or more of the highest object count in the class.
    - sql: SELECT class FROM uses GROUP BY 1 HAVING countif(object='{a}')>countif(object='{b}') ORDER BY 1
      phrasings:
        - In which classes does {a} appear more often than {b}?
        - Name the classes where images with {b} are outnumbered by images with {a}.

  cross_class_difference:
    - sql: >-
        SELECT (SELECT pct(has(objects,'{a}')) FROM images WHERE class='{c}')
        -(SELECT pct(has(objects,'{a}')) FROM images WHERE class='{d}')
      phrasings:
        - What is the percentage of {c} images with {a} minus the percentage of {d} images with it?
        - By how many percentage points is the rate of {a} higher in {c} than in {d}?
    - sql: SELECT object FROM uses WHERE class IN ('{c}','{d}') GROUP BY 1 HAVING count(DISTINCT class)=1 ORDER BY 1
      phrasings:
        - Which objects appear in one of {c} and {d}, but not in both?
        - List the symmetric difference of the objects of {c} and {d}.
    - sql: >-
        SELECT DISTINCT object FROM uses WHERE class='{c}'
        AND object NOT IN (SELECT object FROM uses WHERE class!='{c}') ORDER BY 1
      phrasings:
        - Which objects appear in {c} and in no other class at all?
    - sql: >-
        SELECT count(DISTINCT object) FROM uses WHERE class='{c}'
        AND object NOT IN (SELECT object FROM uses WHERE class='{d}')
      phrasings:
        - How many different objects appear in {c} but never in {d}?
        - Give just the number of object types that {c} uses and {d} does not.
    - sql: >-
        SELECT object,countif(class='{c}')-countif(class='{d}') gap FROM uses WHERE class IN ('{c}','{d}')
        GROUP BY 1 ORDER BY 2 DESC,1 LIMIT 5
      phrasings:
        - For which 5 objects does the image count in {c} most exceed that in {d}, and by how much?
        - Show the top 5 objects by number of {c} images minus number of {d} images, with that difference.
    - sql: >-
        SELECT DISTINCT object FROM uses WHERE class NOT IN ('{c}','{d}')
        AND object NOT IN (SELECT object FROM uses WHERE class IN ('{c}','{d}')) ORDER BY 1
      phrasings:
        - Which of the dataset's objects appear in neither {c} nor {d}?
        - List the objects that other classes use but that both {c} and {d} go without.

  chained_filter:
    - sql: >-
        SELECT count(*) FROM images WHERE class='{c}' AND has(objects,'{a}') AND has(objects,'{b}') AND confidence>0.7
      phrasings:
        - How many {c} images contain {a}, contain {b}, and have a confidence above 0.7?
        - Count the {c} images scored over 0.7 that have both {a} and {b}.
    - sql: >-
        SELECT pct(has(objects,'{a}') AND NOT has(objects,'{b}')) FROM images WHERE class='{c}' AND confidence>=0.6
      phrasings:
        - Among {c} images with confidence of at least 0.6, what percentage have {a} but not {b}?
        - Keeping only {c} predictions scored 0.6 or more, what share show {a} without {b}?
    - sql: SELECT pct(has(objects,'{a}')) FROM images WHERE class='{c}' AND confidence BETWEEN 0.5 AND 0.9
      phrasings:
        - What percentage of the {c} images with confidence between 0.5 and 0.9, inclusive, contain {a}?
        - For {c} images scored at least 0.5 and at most 0.9, how often does {a} appear, in percent?
    - sql: SELECT count(*) FROM images WHERE class='{c}' AND len(objects)>=4 AND has(objects,'{a}') AND confidence<0.95
      phrasings:
        - How many {c} images have at least 4 objects, {a} among them, and a confidence below 0.95?
        - Count the {c} images with {a} that are scored under 0.95 and use 4 or more objects.
    - sql: >-
        SELECT object,count(*) n FROM uses JOIN images i USING(image_id,class) WHERE class='{c}' AND i.confidence>0.8
        AND NOT has(objects,'{a}') GROUP BY 1 ORDER BY 2 DESC,1 LIMIT 5
      phrasings:
        - What are the top 5 objects, with counts, in {c} images that have confidence above 0.8 and no {a}?
        - In {c} images lacking {a} and scored over 0.8, which 5 objects appear most, and in how many images?
    - sql: >-
        SELECT pct(has(objects,'{b}')) FROM images WHERE class='{c}' AND has(objects,'{a}') AND confidence>0.5
        AND len(objects)<=6
      phrasings:
        - Of the {c} images with {a}, confidence above 0.5 and at most 6 objects, what percentage have {b}?
        - Restrict {c} to images scored over 0.5 that hold {a} and 6 objects or fewer. What share of them have {b}?

  string_pattern:
    - sql: SELECT DISTINCT object FROM uses WHERE class='{c}' AND object LIKE 'c%' ORDER BY 1
      phrasings:
        - Which objects in {c} have names starting with 'c'?
        - List the {c} objects that begin with the letter c.
    - sql: SELECT DISTINCT object FROM uses WHERE object LIKE '%table%' ORDER BY 1
      phrasings:
        - Which objects have 'table' somewhere in their name?
        - Search all object names for the substring 'table'.
    - sql: SELECT DISTINCT class FROM images WHERE class LIKE '%room' ORDER BY 1
      phrasings:
        - Which class names end in 'room'?
        - List the classes with the suffix 'room'.
    - sql: SELECT count(DISTINCT object) FROM uses WHERE class='{c}' AND object LIKE 's%'
      phrasings:
        - How many distinct objects in {c} start with the letter s?
    - sql: >-
        SELECT 100*count(DISTINCT image_id)/(SELECT count(*) FROM images WHERE class='{c}') FROM uses
        WHERE class='{c}' AND object LIKE '%light%'
      phrasings:
        - What percentage of {c} images have an object whose name contains 'light'?
        - In what share of {c} images does some object name include the text 'light'?
    - sql: SELECT object,count(*) n FROM uses WHERE class='{c}' AND object LIKE '%r' GROUP BY 1 ORDER BY 1
      phrasings:
        - For each {c} object whose name ends with 'r', how many images of the class have it?
        - Show the objects in {c} that end in the letter r, with their image counts.
