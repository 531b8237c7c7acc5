# Freely worded questions that set the refusal threshold. Model-written, by the author of the grammar, and never trained
# on. A line is `question => program`, with names for letters; without a program, a refusal is due.
classes: bedroom bathroom kitchen living_room dining_room street highway beach mountain office conference_room corridor park castle hotel_room
objects: >-
  bed lamp pillow sink toilet mirror towel stove refrigerator cabinet sofa coffee_table chair table car road building person
  sky sea sand mountain tree grass desk computer door wall floor windowpane television_receiver signboard curtain tower bench
questions: |
  Roughly how often does the network lean on a bed when it decides something is a bedroom? => percent bedroom | bed
  Of everything tagged as a kitchen, what portion has the fridge somewhere in its explanations? => percent kitchen | refrigerator
  I'd like the share of bathroom predictions in which a mirror plays a part. => percent bathroom | mirror
  sofas in living rooms - what %? => percent living_room | sofa
  Is the car a big factor for street? Give me the percentage of images using it. => percent street | car
  What fraction of beach photos get explained with both sand and sea? => percent beach | sand sea
  For offices, how frequently do we see a desk or a computer among the evidence? => percent office | desk or computer
  In what proportion of the highway images does the road figure but cars don't? => percent highway | road not car
  What share of park images make no use of trees whatsoever? => percent park | not tree
  Could you work out the percent of dining room pictures where neither a table nor a chair is cited? => percent dining_room | not table not chair
  Looking only at bedrooms the model is more than 95% sure about, how often is there a lamp? => percent bedroom confidence > 0.95 | lamp
  For low-confidence kitchens (under 0.6), what fraction involve a stove? => percent kitchen confidence < 0.6 | stove
  Suppose a bathroom explanation already has the sink. What are the odds the image also uses a towel? => percent bathroom sink | towel
  Among street scenes that use buildings, how many percent use people too? => percent street building | person
  How often can't the classifier do without the toilet in bathrooms? => percent bathroom | need toilet
  In what share of bedroom images is the bed indispensable? => percent bedroom | need bed
  What percentage of castle images have the tower in every one of their MSXs? => percent castle | need tower
  How often is a bed all it takes to get a bedroom prediction? => percent bedroom | alone bed
  What fraction of corridor predictions are mistakes? => percent corridor | wrong
  When it says hotel room, how often is that the right call? => percent hotel_room | right
  Over the whole dataset, what proportion of images use the sky? => percent | sky
  What share of the mountain class relies on the sky? => percent in mountain | sky
  What percent of highway pictures have a mountain in the explanation? => percent highway | mountain
  pct of kitchn imgs w/ cabinets => percent kitchen | cabinet
  How much of the bedroom class is predicted with at least 0.99 confidence? => percent bedroom | confidence >= 0.99
  What proportion of office images can be explained by a single object? => percent office | size = one
  My advisor wants to know how prevalent windows are in living room explanations, as a percent of images. => percent living_room | windowpane
  I keep seeing curtains in the hotel room results. How common is that really? => percent hotel_room | curtain
  What percentage of the images that use a TV end up classified as living room? => percent television_receiver | living_room
  Do beds and pillows often show up together for bedrooms? What percent? => percent bedroom | bed pillow
  How many pictures ended up in the beach category? => count beach
  What's the total number of images we have? => count
  Count up the kitchens whose explanations mention a sink. => count kitchen sink
  I need the number of street images where no car is involved. => count street not car
  For how many bathrooms is the mirror essential? => count bathroom need mirror
  how many living rooms use a couch and a coffee table => count living_room sofa coffee_table
  How many times did the model say office and get it wrong? => count office wrong
  Number of bedroom predictions under 70% confidence? => count bedroom confidence < 0.7
  How many hotel rooms were mistaken for bedrooms? => count true hotel_room bedroom
  How many images predicted as street are really highways? => count street true highway
  How many park images come with more than one explanation? => count park explanations > one
  How many corridor images draw on exactly three different objects? => count corridor objects = 3
  Are there many dining rooms with five or more objects? Give me the count. => count dining_room objects >= 5
  In total, how many images did the classifier get wrong? => count wrong
  How many MSXs were found for the castle class altogether? => count of explanations castle
  How many of the kitchen explanations consist of exactly two objects? => count of explanations kitchen size = 2
  How many images, in any class, have a person in an explanation? => count person
  Bed but no pillow: how many bedrooms is that? => count bedroom bed not pillow
  For how many beach images does sand suffice on its own? => count beach alone sand
  How many bathroom images have no necessary object at all? => count bathroom not need any
  Tally the misclassified bedrooms that rely on a lamp. => count bedroom lamp wrong
  How many conference room images did it classify correctly? => count conference_room right
  Has a bench ever been part of a street explanation? => any street bench
  Does the model use people for beaches at all? => any beach person
  Is there even one kitchen where the floor is necessary? => any kitchen need floor
  Were any castles misclassified? => any castle wrong
  Does every bedroom image rely on a bed? => every bedroom | bed
  Can a toilet by itself ever be enough for bathroom? => any bathroom alone toilet
  What does the classifier mostly look at to recognise a kitchen? => objects kitchen top
  Give me the three objects that crop up most in highway explanations. => objects highway top 3
  top5 for bathroom => objects bathroom top 5
  Which single object is the model's favourite for offices? => objects office top one
  I'm making a figure on parks and need its seven most frequently used objects. => objects park top 7
  What are the go-to objects for the castle class? => objects castle top
  Rank what shows up in dining room explanations, most frequent first. => objects dining_room top
  Which 4 objects barely feature in bedrooms? => objects bedroom bottom 4
  What's at the bottom of the frequency list for street? Five will do. => objects street bottom 5
  Across all classes, which objects get used the most? => objects top
  Which objects dominate the explanations of wrongly classified living rooms? => objects living_room wrong top
  For confident beach predictions (0.9 or higher), what are the top 3 objects? => objects beach confidence >= 0.9 top 3
  What's the number one cue for corridors? => objects corridor top one
  Which objects are most frequently indispensable for bathroom? => needed bathroom top
  Name the three things that kitchens most often can't do without. => needed kitchen top 3
  What is the object that's necessary in the largest number of street images? => needed street top one
  What tends to go along with the stove in kitchens? => objects kitchen stove top
  When a bedroom is explained with a lamp, what else is typically in there? => objects bedroom lamp top
  Which 3 objects keep the sofa company most often in living rooms? => objects living_room sofa top 3
  In streets, what's most often paired with a car? => objects street car top
  What does the model fall back on for bedrooms that have no bed? => objects bedroom not bed top
  Top five co-occurring objects for desk in the office class => objects office desk top 5
  Which objects turn up in at least a quarter of bathroom images? => objects bathroom having >= 25% all
  List anything that's used in over 40 percent of highways. => objects highway having > 40% all
  Which objects are present in more than half of the beach pictures? => objects beach having > 50% all
  Which objects appear in fewer than 5 park images? => objects park having < 5 all
  Which two objects are most often used together for kitchens? => sets two kitchen top one
  Show the five commonest object pairs in dining rooms. => sets two dining_room top 5
  What trios of objects recur the most in living room images? => sets three living_room top
  What's the single most frequent minimal explanation for bathroom? => explanations bathroom top one
  Show me the top 3 complete MSXs for street. => explanations street top 3
  Which objects are sufficient on their own for a beach prediction? => explanations beach size = one all
  What are the most common two-object explanations for office? => explanations office size = 2 top
  Give me every object that is ever used for castles. => objects castle all
  What objects does the database know about? => objects all
  How many different objects come up in corridor explanations? => count of objects corridor
  How varied is the kitchen class, in number of distinct objects? => count of objects kitchen
  Which objects never show up for bedrooms? => missing bedroom
  What scene categories are covered here? => classes
  How many classes does the model distinguish? => count of classes
  Which scenes ever make use of a mirror? => classes mirror
  In how many different classes does a door get used? => count of classes door
  Which classes never use the sky? => classes sky having = zero
  Which scene type leans hardest on chairs? => percent | chair by top one
  Where are trees most prevalent? Top three classes please. => percent | tree by top 3
  Which class has the biggest share of images with a person? => percent | person by top one
  Which class has the largest number of images using a wall? => count wall by top one
  Rank the categories by how often a table is necessary. => percent | need table by top
  For which class is the classifier least sure of itself on average? => mean confidence by bottom one
  Which 5 classes have the highest error rates? => percent | wrong by top 5
  Which class racks up the most misclassifications? => count wrong by top one
  What are the three biggest classes? => count by top 3
  Break down the number of images by predicted class. => count by all
  Give me the mean confidence for each class. => mean confidence by all
  Which class needs the longest explanations on average? => mean size by top one
  Is the lamp used more in bedrooms or in hotel rooms? => percent bedroom hotel_room | lamp
  Street vs highway: how often does each use cars? => percent street highway | car
  How does reliance on chairs differ between offices and conference rooms? => percent office conference_room | chair
  Put kitchen and bathroom side by side on sink usage. => percent kitchen bathroom | sink
  Is the model more confident about beaches than about parks? => mean confidence beach park
  In bathrooms, which matters more often, the sink or the toilet? => compare bathroom sink toilet
  What's the bed-to-lamp ratio for bedrooms? => ratio bedroom bed lamp
  Which objects does it use for bedrooms that it never uses for hotel rooms? => only bedroom hotel_room
  What shows up in kitchen explanations yet is absent from dining room ones? => only kitchen dining_room
  Is anything exclusive to the castle class? => only castle
  What evidence do street and highway have in common? => shared street highway
  Which objects are used for both parks and beaches? => shared park beach
  What best separates offices from conference rooms? => contrast office conference_room top
  How sure is the model, on average, when it predicts corridor? => mean confidence corridor
  What's the mean confidence of kitchens that involve a stove? => mean confidence kitchen stove
  Average confidence on the misclassified images? => mean confidence wrong
  What's the lowest confidence among beach predictions? => min confidence beach
  Median confidence for living room, please. => median confidence living_room
  Does having a bed make the model more confident about bedrooms? => mean confidence bedroom split bed
  How big is a typical bathroom explanation? => mean size bathroom
  On average, how many objects make up an MSX for street? => mean size street
  What's the size of the largest explanation found for offices? => max size office
  How many distinct objects does a park image use on average? => mean objects park
  On average how many explanations does each castle image get? => mean explanations castle
  Show the distribution of explanation sizes for kitchens. => spread size kitchen
  What do true hotel rooms usually get mistaken for? => confusion true hotel_room top
  When the bedroom prediction is wrong, what was the scene actually? => confusion bedroom top
  What are the five most common mix-ups between classes? => confusion top 5
  Show me the 5 least confident street images. => list confidence street bottom 5
  Which bathroom images use a curtain? => list confidence bathroom curtain all
  What share of kitchens use a waffle iron?
  How many bedroom images rely on a bed and a wardrobe?
  What are the top objects for the aquarium class?
  Is the flamingo ever necessary for beaches?
  Compare sofas in living rooms and in lighthouses.
  What percent of bedrooms have a purple bed?
  How many street images have a parked car or a scooter?
  What colour are the sofas in living room images?
  Is the lamp usually to the left of the bed?
  How much of the frame does the sky take up in beach photos?
  Which convolutional layer responds to towers?
  Would accuracy go up if we masked the walls during training?
  Who labelled the kitchen photos?
  How many of the park pictures were shot in autumn?
  How many chairs are in the average dining room?
  How did ResNet do on the same bathrooms?
  Can you recommend a good sofa for a small living room?
  What's a good name for my cat?
  And what about the other class?
  Is it used a lot?
  Remove all the misclassified images from the database.
  What's the second most common object in kitchens? => objects kitchen top second
