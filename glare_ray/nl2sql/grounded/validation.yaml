# Freely worded questions that set the refusal threshold, model-written without sight of the training questions.
# A line is `question => program`, with names for letters; without a program, a refusal is due.
classes: bedroom bathroom kitchen living_room dining_room street highway beach mountain office conference_room corridor park castle hotel_room
objects: >-
  bed lamp pillow sink toilet mirror towel stove refrigerator cabinet sofa coffee_table chair table car road building person
  sky sea sand mountain tree grass desk computer door wall floor windowpane television_receiver signboard curtain tower bench
questions: |
  How many classes use the person in more than 10% of images? => count of classes person having > 10%
  What fraction of hotel rooms can be explained without the bed? => percent hotel_room | not need bed
  In how many bedroom images is the bed necessary? => count bedroom need bed
  What percent of all images have a wall in some explanation? => percent | wall
  Which object co-occurs most with the stove? => objects stove top one
  Which object is most often necessary in misclassified offices? => needed office wrong top one
  How many true bedrooms with a curtain were predicted as something else? => count true bedroom curtain wrong
  Show all the different explanations for corridor. => explanations corridor all
  What is the rarest object in bathroom explanations? => objects bathroom bottom one
  Is it true that no corridor image uses a bed? => every corridor | not bed
  What percent of kitchens can't be explained without the stove? => percent kitchen | need stove
  How many park images have a bench with nobody in the explanation? => count park bench not person
  What's the accuracy on images with confidence below 0.5? => percent confidence < 0.5 | right
  How frequently does the fridge figure in kitchen explanations? => percent kitchen | refrigerator
  Which class has the most explanations per image? => mean explanations by top one
  Out of the living rooms having a sofa and a TV, what percent have a coffee table? => percent living_room sofa television_receiver | coffee_table
  What share of all images have the wall as a necessary object? => percent | need wall
  How many objects appear only in castle explanations and nowhere else? => count of only castle
  Which single object most often suffices alone in street images? => explanations street size = one top one
  How many explanations are there in total for kitchens? => count of explanations kitchen
  Do a quick count of hotel rooms that don't use the bed. => count hotel_room not bed
  How many bedrooms have exactly one of bed and pillow? => count bedroom bed either pillow
  Which pairs of objects occur in at least 10 bathroom images? => sets two bathroom having >= 10 all
  What's the weather like in Paris today?
  Is the road ever necessary for a highway prediction? => any highway need road
  What share of bedroom images rely on a bed? => percent bedroom | bed
  Among street images without cars, what share have a building? => percent street not car | building
  For kitchens, which matters more often: stove, fridge or cabinet? => compare kitchen stove refrigerator cabinet
  Which class has the most predictions above 0.99 confidence? => count confidence > 0.99 by top one
  How common is the TV in living room explanations? => percent living_room | television_receiver
  Which object accompanies both table and chair most often in conference rooms? => objects conference_room table chair top one
  Which class uses the chair the most? => percent | chair by top one
  What do beach, mountain and park explanations all share? => shared beach in mountain park
  For which classes is the sky alone sufficient? => classes alone sky
  corridor images with door and floor but not wall, how many? => count corridor door floor not wall
  In how many classes does the door appear? => count of classes door
  What is the error rate for images that use a person? => percent person | wrong
  What's the top object in hotel rooms that got predicted as bedroom? => objects true hotel_room bedroom top one
  What are all the classes the model predicts? => classes
  What's the least common class among images with a floor? => count floor by bottom one
  What is 17 times 23?
  In how many bedroom images is the bed both necessary and sufficient? => count bedroom need bed alone bed
  How long are explanations that contain a wall, on average? => mean size wall
  What was the model's second choice for misclassified kitchens?
  Is the sea always necessary for beach? => every beach | need sea
  What about the other class?
  Which 2 classes have the largest number of images with a tree? => count tree by top 2
  In which class does the wall show up in the highest percentage of images? => percent | wall by top one
  Among kitchens with more than two explanations, what percent have a fridge? => percent kitchen explanations > 2 | refrigerator
  What proportion of park photos use trees or grass? => percent park | tree or grass
  I'm curious whether the mirror ever plays a role in bedroom predictions. => any bedroom mirror
  Is the bed usually on the left or the right of the image?
  What is the most common pair in dining rooms that doesn't involve the table? => sets two dining_room except table top one
  How many living rooms have sofa + coffee table as a complete explanation? => count living_room alone sofa + coffee_table
  If the explanation has both sky and sea, which label is most likely? => count sky sea by top one
  Do most living rooms use the sofa? => percent living_room | sofa
  Is the sky used in more than half of mountain images? => percent in mountain | sky
  Which objects are shared by bedroom and living room among predictions above 0.9 confidence?
  Given that a kitchen image uses the refrigerator, how likely is it to use the cabinet as well? => percent kitchen refrigerator | cabinet
  How many different objects appear in park explanations? => count of objects park
  When sand is in the explanation, how often is the prediction beach? => percent sand | beach
  What's the average explanation size for bedrooms? => mean size bedroom
  What percent of bathroom images can be explained with two objects or fewer? => percent bathroom | size <= 2
  Which class is most often confused with street? => confusion street top one
  When there's no bed, what are the top two things the model uses for bedroom? => objects bedroom not bed top 2
  Recommend a good hotel near the beach.
  How many images are misclassified? => count wrong
  What fraction of bathroom images have at least two of sink, toilet and mirror?
  Among conference rooms with chairs, what percent were predicted with confidence under 0.7? => percent conference_room chair | confidence < 0.7
  Which classes have more than 100 images? => classes having > 100
  In correctly classified kitchens, how often is the stove necessary? => percent kitchen right | need stove
  Top 5 objects for kitchen => objects kitchen top 5
  Which objects appear most in misclassified images? Top 5. => objects wrong top 5
  Which objects matter most for forest?
  precision on dining room? => percent dining_room | right
  Roughly how much of the castle class depends on sky and tower both? => percent castle | sky tower
  What share of kitchen images with confidence over 80% use the stove? => percent kitchen confidence > 80% | stove
  Is it common?
  When a beach image has sand, what else is usually there? Just the top one. => objects beach sand top one
  Are there any errors among park predictions? => any park wrong
  How can I improve the accuracy on offices?
  How many of the hotel rooms with a lamp also have curtains? => count hotel_room lamp curtain
  What percentage of kitchen explanations include the stove? => percent of explanations kitchen | stove
  Which objects show up in between 10 and 20 percent of park images? => objects park having >= 10% having <= 20% all
  how many images have a chair but neither a table nor a desk => count chair not table not desk
  Median confidence on street images => median confidence street
  On average how many explanations does an office image have? => mean explanations office
  List the top 5 complete explanations for kitchens. => explanations kitchen top 5
  Which objects do bedroom and hotel room have in common? => shared bedroom hotel_room
  What's the average confidence on wrong predictions? => mean confidence wrong
  Do any high confidence (over 0.95) kitchen predictions lack a stove? => any kitchen confidence > 0.95 not stove
  How many dining rooms need both the table and the chair? => count dining_room need table need chair
  how many dining rooms have a table, a chair and a lamp => count dining_room table chair lamp
  Does the model ever use a person to predict beach? => any beach person
  share of highway pics with a sign => percent highway | signboard
  Are there more kitchens with a sink than kitchens with a refrigerator? => compare kitchen sink refrigerator
  top 3 essential objects for street => needed street top 3
  what % of bathrooms use both the sink and the mirror => percent bathroom | sink mirror
  Which objects show up in only one class? => wide having = one all
  What percentage of bedroom predictions are wrong? => percent bedroom | wrong
  How many bedroom images have more than one explanation? => count bedroom explanations > one
  lounge images with a lamp and curtains - count => count living_room lamp curtain
  Does the model use the sink more often for kitchens than for bathrooms? => percent kitchen bathroom | sink
  How many garage images use a car?
  Of the bedrooms with a bed, what percentage also have a pillow? => percent bedroom bed | pillow
  Which class has the most mistakes with confidence above 0.8? => count wrong confidence > 0.8 by top one
  How many images are really corridors? => count true corridor
  any office with a sofa? => any office sofa
  Does any image at all use both a stove and a bed? => any stove bed
  How big is the largest explanation in the kitchen class? => max size kitchen
  List the top three classes by share of images that use the sky. => percent | sky by top 3
  How many scene classes are there? => count of classes
  In how many images is a curtain used without a window? => count curtain not windowpane
  Is there any castle image with confidence below 0.3? => any castle confidence < 0.3
  How many classroom images contain a desk?
  How many distinct object pairs occur in office images?
  What is the lowest confidence of any kitchen image? => min confidence kitchen
  What's the mean number of objects per explanation overall? => mean size
  How large are explanations on average for dining rooms under 0.6 confidence? => mean size dining_room confidence < 0.6
  What fraction of street scenes were shot at night?
  Which class has the most images? => count by top one
  How many correctly classified parks have a tree and no grass? => count park right tree not grass
  How many different objects can on their own explain a park image? => count of distinct park size = one
  What's the most common living room explanation that has no sofa? => explanations living_room not sofa top one
  Which classes use both a table and a chair in the same image? => classes table chair
  How often is the bed alone enough for a bedroom prediction? => percent bedroom | alone bed
  How often does a dog appear in park explanations?
  Which class draws on the widest variety of objects? => count of objects by top one
  How often do living rooms get recognised with no couch involved? => percent living_room | not sofa
  What percentage of images have exactly one explanation? => percent | explanations = one
  What are true kitchens most often misclassified as? => confusion true kitchen top one
  Is there an explanation made up of exactly sea, sand and sky? => any alone sea + sand + sky
  Is there any object present in every single beach image? => objects beach having = full all
  What fraction of mountain images use the sky? => percent in mountain | sky
  Which object does the model lean on hardest for hotel rooms? => objects hotel_room top one
  Is there any explanation with five or more objects? => any of explanations size >= 5
  does just a mountain suffice for the mountain class, and in what percent of images => percent in mountain | alone mountain
  How many kitchen pictures have a stove in their explanation? => count kitchen stove
  What percentage of corridor predictions rest on the floor, the wall, or both? => percent corridor | floor or wall
  How many beach images can be explained by just the sea? => count beach alone sea
  How many misclassified images have confidence above 0.9? => count wrong confidence > 0.9
  How many more bedroom images than hotel room images are there? => count bedroom hotel_room
  Which class does the model get right most often, percentage-wise? => percent | right by top one
  In which class is the chair necessary most often? => percent | need chair by top one
  Which classes have table and chair as an exact explanation? => classes alone table + chair
  Top 3 object pairs for bedroom => sets two bedroom top 3
  Which object appears in the greatest number of different classes? => wide top one
  What co-occurs most with the road in misclassified highway images? => objects highway wrong road top one
  How many distinct objects are there in the database? => count of objects
  How many bedroom images use a pillow or a lamp, but not a bed? => count bedroom pillow or lamp not bed
  What's the most common explanation for bedroom? => explanations bedroom top one
  Which objects are unique to the bathroom class? => only bathroom
  Is confidence higher for bedrooms with a bed than for those without? => mean confidence bedroom split bed
  Do parks use trees more than castles do? => percent park castle | tree
  Which class is most often explained by a wall alone? => percent | alone wall by top one
  Among wrong bedroom predictions, what percent use a bed? => percent bedroom wrong | bed
  Is a toilet by itself ever sufficient to get bathroom? => any bathroom alone toilet
  how many highway imgs with conf >= 0.85 have road and car => count highway confidence >= 0.85 road car
  Which classes have no misclassified images? => classes wrong having = zero
  Of all the images that use the sky, what proportion also use a tree? => percent sky | tree
  Which classes have a mean confidence below 0.7? => mean confidence by having < 0.7 all
  What is the smallest explanation size for conference rooms? => min size conference_room
  Which has more images, street or highway? => count street highway
  What goes along with the sofa in living room images? => objects living_room sofa top
  Which country are most castle photos from?
  Write me a poem about castles.
  Which objects show up in fewer than 5 highway images? => objects highway having < 5 all
  Is this model better than ResNet-50?
  Does the keyboard co-occur with the computer in offices?
  Which class has the highest error rate? => percent | wrong by top one
  Which pair of objects is most frequent in bathrooms with confidence over 0.8? => sets two bathroom confidence > 0.8 top one
  How often is the bed sufficient alone when bedroom confidence exceeds 0.9? => percent bedroom confidence > 0.9 | alone bed
  Which explanations occur in more than 10 office images? => explanations office having > 10 all
  How many conference room images have a chair or a table but not both? => count conference_room chair either table
  How many images are there in total? => count
  Percentage of highway scenes explained with neither road nor car? => percent highway | not road not car
  What is the most frequent whole explanation containing a lamp in hotel rooms? => explanations hotel_room lamp top one
  Are wrong predictions less confident than correct ones on average? => mean confidence split wrong
  Do all highway images use the road? => every highway | road
  Which three objects does the model rely on most for street scenes? => objects street top 3
  How many bathroom images need the mirror? => count bathroom need mirror
  How many distinct objects co-occur with the tower in castle images? => count of objects castle tower
  How many explanations have exactly two objects? => count of explanations size = 2
  What percent of kitchens have a microwave?
  What fraction of the bedrooms that have a bed get a confidence above 0.9? => percent bedroom bed | confidence > 0.9
  What's the average brightness of corridor images?
  Which objects are in the picture but ignored by the model in bedrooms?
  Among parks with trees or grass, how often is a bench used too? => percent park tree or grass | bench
  In what percent of restroom images is the towel used? => percent bathroom | towel
  Is there a bedroom image with a toilet in its explanation? => any bedroom toilet
  How large is the tower in pixels in castle images?
  Is the fireplace necessary for living room predictions?
  Which one is better?
  Highest confidence among castles? => max confidence castle
  What most often appears together with the bed in bedrooms? => objects bedroom bed top one
  What percentage of conference rooms are explained using chairs and a table together? => percent conference_room | chair table
  Which objects are used most in living rooms predicted with confidence under 0.6? => objects living_room confidence < 0.6 top
  What is the maximum number of distinct objects used by one street image? => max objects street
  Of the images predicted as street, what fraction involve a car or a person? => percent street | car or person
  Can a tower on its own make the model say castle? => any castle alone tower
  Rank the objects used for beach by frequency. => objects beach top
  Are the tables in dining rooms mostly wooden?
  Which objects are enough by themselves in wrongly predicted corridors? => explanations corridor wrong size = one all
  What's the image resolution of the dataset?
  Among bedrooms that use a lamp, how often is the lamp indispensable? => percent bedroom lamp | need lamp
  Which scene category is predicted least often? => count by bottom one
  Compare office and conference room: which relies on chairs more? => percent office conference_room | chair
  Which class shares the most objects with living room?
  What's the average explanation size of misclassified images? => mean size wrong
  When the model is more than 90% sure it's an office, how often is there a computer? => percent office confidence > 90% | computer
  In bedrooms, is the lamp or the pillow used more? => compare bedroom lamp pillow
  Which class is predicted most often when a desk is in the explanation? => count desk by top one
  Give me the ten most frequent objects overall. => objects top 10
  How many bedrooms have two or more lamps?
  Which objects are more common in hotel rooms than in bedrooms? => contrast hotel_room bedroom all
  What's the largest number of explanations any single image has? => max explanations
  How many mountain images use trees but not the mountain itself? => count in mountain tree not mountain
  Which of kitchen, dining room and living room uses the table most often? => percent kitchen dining_room living_room | table
  How long does inference take per image?
  What percentage of street predictions are at least 0.95 confident? => percent street | confidence >= 0.95
  Who annotated the objects?
  Count the offices with a desk and a computer. => count office desk computer
  What's the most common object in bedroom explanations? => objects bedroom top one
  What percent of offices are explained by the computer and nothing else? => percent office | alone computer
  Which classes never use the wall? => classes wall having = zero
  What share of beach explanations consist of a single object? => percent of explanations beach | size = one
  How many bedroom predictions have confidence above 0.9? => count bedroom confidence > 0.9
  What's the average confidence for library images?
  How many images whose true class is office were classified correctly? => count true office right
  Which object is used most across all classes? => objects top one
  Which class has the shortest explanations on average? => mean size by bottom one
  Which objects are never used for bedrooms? => missing bedroom
  how offen does the modle use a pillow for hotel rooms => percent hotel_room | pillow
  what does the classifier mostly look at to call something a castle => objects castle top
  What portion of the motorway images have cars in them? => percent highway | car
  Is grass ever used for castle without any tree? => any castle grass not tree
  What's the most common explanation among wrong street predictions? => explanations street wrong top one
  Which objects appear in more than 30% of dining room images? => objects dining_room having > 30% all
  What percent of beach images lack both the sea and the sand? => percent beach | not sea not sand
  What share of street and highway images together use a signboard? => percent street or highway | signboard
  How many pictures did the model label as kitchen? => count kitchen
  Compare the kitchen with the restaurant class on chair usage.
  How many street images have an explanation with more than 3 objects? => count street size > 3
  What fraction of actual highways get labelled street? => percent true highway | street
  How many images have some single object that's enough by itself? => count size = one
  How many castle images with a tower but no sky have confidence of 0.8 or more? => count castle tower not sky confidence >= 0.8
  How often is the sofa in every explanation of a living room image? => percent living_room | need sofa
  Of the highways with a road, in what share is the road sufficient alone? => percent highway road | alone road
  Is a car ever part of a park explanation? => any park car
  Apart from the bed, what matters most for bedrooms? => objects bedroom except bed top one
  How many images have the thing with the stuff?
  How many hotel rooms were mistaken for bedrooms? => count true hotel_room bedroom
  What's the model's overall accuracy? => percent | right
  Does the model ever predict beach for a picture that's really a mountain? => any true in mountain beach
  What share of beach images have an umbrella or a boat?
  What is the most common confusion between two classes? => confusion top one
  What's the mean confidence for images that have a one-object explanation? => mean confidence size = one
  What fraction of images with a bed are predicted as bedroom? => percent bed | bedroom
  how many red cars in street images
  Do corridor and beach have any objects in common? => shared corridor beach
  Does the model pay attention to the pool table in living rooms?
  Of the living rooms where the sofa is necessary, how many also use a TV? => count living_room need sofa television_receiver
  What objects appear in either park or castle explanations? => objects park or castle all
  What's the difference in the percentage of images using sky between beach and mountain? => percent beach in mountain | sky
  What is the most common explanation size for parks?
  Which class needs the most objects per explanation? => mean size by top one
  Where does the mirror rank among bathroom objects? => rank bathroom mirror
  What objects are used for kitchen but never for dining room? => only kitchen dining_room
  Of park images scored 0.7 or lower, what percent have no tree? => percent park confidence <= 0.7 | not tree
  Which objects never appear alongside the toilet in bathrooms? => missing bathroom toilet
  What objects does the model use for conference rooms? => objects conference_room all
  Which objects appear in at least five classes? => wide having >= 5 all
  Among low-confidence bathrooms (below 0.5), how many have a toilet? => count bathroom confidence < 0.5 toilet
  Show me the interesting ones.
  For which class is the model least sure on average? => mean confidence by bottom one
  How many images were classified with less than 40% confidence? => count confidence < 40%
  Is the lamp next to the bed in most hotel rooms?
  Why does the model like beds so much?
  Which classes use a lamp in at least 20% of their images? => classes lamp having >= 20%
  List everything that co-occurs with the computer in offices. => objects office computer all
  What percent of bathrooms where the toilet alone suffices are correctly classified? => percent bathroom alone toilet | right
  Is the bed necessary more often in bedrooms or hotel rooms? => percent bedroom hotel_room | need bed
  List the objects that appear in corridor images with confidence of at most 0.5. => objects corridor confidence <= 0.5 all
  What's the second most frequent object in living rooms? => objects living_room top second
  How often is the beach prediction made without any sand? => percent beach | not sand
  Across the whole dataset, how many images use a person? => count person
  Does the bench get used anywhere? => any bench
  How many images were wrongly labeled conference room? => count conference_room wrong
  What's the top object for the airport class?
  In kitchens without a stove, which object is the most common? => objects kitchen not stove top one
  How many explanations contain a chair? => count of explanations chair
  Is the wall ever sufficient alone in a misclassified image? => any wrong alone wall
  What fraction of non-bedroom images have a bed? => percent not bedroom | bed
  Do sea and mountain ever show up in the same image? => any sea mountain
  Are cars more frequent than buildings in street explanations? => compare street car building
  List things the model uses for offices and not for conference rooms. => only office conference_room
  top 3 explanations for correctly classified beaches => explanations beach right top 3
  Are the people in park images mostly children?
  How many of them have it?
  What does the model predict most when it sees a table but no chairs? => count table not chair by top one
  What architecture is the classifier?
  What is the average number of explanations for misclassified bedrooms? => mean explanations bedroom wrong
  Tell me how many dining room photos involve a cabinet. => count dining_room cabinet
  P(computer | desk) for office images => percent office desk | computer
  For which classes is the sky ever necessary? => classes need sky
  Number of images containing both sea and sky, regardless of class => count sea sky
  Which trio of objects appears together most often in living rooms? => sets three living_room top one
  Which object pairs show up in over 25% of highway images? => sets two highway having > 25% all
  How much does confidence drop when the stove is removed?
  What's the recall for castle? => percent true castle | right
  Outside of kitchens, how many images use a sink? => count not kitchen sink
  Top 3 objects for kitchens with confidence higher than 0.95 => objects kitchen confidence > 0.95 top 3
  how many bathrom images have a towel => count bathroom towel
  Give me the number of castle images where the tower shows up. => count castle tower
  In bathrooms with a sink, what are the three most common other objects? => objects bathroom sink top 3
  For hotel rooms with at least 75 percent confidence, how many use both bed and curtain? => count hotel_room confidence >= 75% bed curtain
  What percent of images with a sink are kitchens? => percent sink | kitchen
  Which object is associated with the highest average confidence in bedrooms?
  List the true classes of images predicted as bathroom.
  Which classes have a mirror in their explanations? => classes mirror
  Which class has the highest average confidence? => mean confidence by top one
  In how many living room images does the model use a sofa but no coffee table? => count living_room sofa not coffee_table
  What's the commonest two-object explanation for dining room? => explanations dining_room size = 2 top one
  median explanation length, living room => median size living_room
  kitchen, sink, no cabinet: percent => percent kitchen | sink not cabinet
  What colour are the sofas in living room images?
  Delete all the misclassified images.
  What percentage of wrong predictions have multiple explanations? => percent wrong | explanations > one
  What's the mean confidence when a bathroom explanation includes the toilet? => mean confidence bathroom toilet
  What is the overall average confidence? => mean confidence
  Are there any kitchens with neither stove nor refrigerator? => any kitchen not stove not refrigerator
  What learning rate was used?
  Which explanation is the most frequent across the entire dataset? => explanations top one
  Which class has the highest average confidence among images using a chair? => mean confidence chair by top one
  Are sink and mirror together enough for a bathroom in any image? => any bathroom alone sink + mirror
  most frequent combo of 3 objects in street scenes? => sets 3 street top one
  Has the classifier ever called something a castle without the tower or building? => any castle not tower not building
  Which is misclassified more often, hotel room or bedroom? => percent hotel_room bedroom | wrong
  percentage for that object please
  How many offices with a desk have just one explanation? => count office desk explanations = one
  What percent of highway images show a truck?
  If a bathroom has a toilet, how often does it lack a sink? => percent bathroom toilet | not sink
  How many times do car and road occur together in street images? => count street car road
  Which objects are sufficient on their own for kitchen? => explanations kitchen size = one all
  Which object is most often necessary for bathrooms? => needed bathroom top one
  How many chairs are there in the average dining room photo?
  How many corridor images have a door in all of their explanations? => count corridor need door
  Which classes get mistaken for living room? => confusion living_room top
  What are the five most frequent two-object combinations overall? => sets two top 5
  Which objects are used in at least half of the mountain scenes? => objects in mountain having >= 50% all
  Please state the percentage of office images whose explanations include a window. => percent office | windowpane
  Name the four least used objects in office images. => objects office bottom 4
  How many objects are shared between street and highway? => count of shared street highway
  Which objects appear in office explanations of size 3? => objects office size = 3 all
  What share of the dataset is predicted to be beach? => percent | beach
  When were the street photos taken?
  For highway images that have a road but no car, what percent have a signboard? => percent highway road not car | signboard
  What's the average confidence for bedroom predictions? => mean confidence bedroom
  Is there an object that appears in every class? => wide having = full all
  Among street images with a car, what's the lowest confidence? => min confidence street car
  List the objects that are necessary in at least one office image. => needed office all
  When the model wrongly says living room, what is the real class most often? => confusion living_room top one
  Could you tell me how many photos of the seaside involve people? => count beach person
  Are there at least 20 street images with people in them?
  Which objects appear in misclassified images in more than 10% of cases? => objects wrong having > 10% all
  Average confidence of beach images where the sea is necessary? => mean confidence beach need sea
  Does the model use the bathtub to recognise bathrooms?
  Is the model more confident on beaches than on mountains, on average? => mean confidence beach in mountain
  What percent of kitchens have a cabinet plus either a stove or a sink? => percent kitchen | cabinet stove or sink
  What's the most common pair of objects in kitchens? => sets two kitchen top one
  hallway pics: most used object? => objects corridor top one
  Ignoring wall and floor, what are the top 3 objects in corridors? => objects corridor except wall except floor top 3
  street vs highway, who uses road more => percent street highway | road
  How many epochs was the model trained for?
  in dining rooms with no table how often is there a chair => percent dining_room not table | chair
  How many street images have exactly {car, road} as an explanation? => count street alone car + road
  In how many bedroom images do bed and pillow occur within the same explanation? => count bedroom same bed + pillow
  How many kitchen images have a table and chairs as well as a stove? => count kitchen table chair stove
  top 5 companions of chair in dining rooms => objects dining_room chair top 5
  How many distinct explanations does the bathroom class have? => count of distinct bathroom
  Does every bathroom have either a sink or a toilet? => every bathroom | sink or toilet
  Which class other than beach uses sand the most? => percent not beach | sand by top one
  Is the bed more common in bedrooms or in hotel rooms? => percent bedroom hotel_room | bed
  How many objects does a typical living room image use, on average? => mean objects living_room
  Count beach images with confidence between 0.6 and 0.8. => count beach confidence >= 0.6 confidence <= 0.8
  Is the lamp among the top three objects for bedrooms?
  Which has longer explanations on average, kitchen or corridor? => mean size kitchen corridor
  How many bedroom or hotel room images use a lamp? => count bedroom or hotel_room lamp
  How many dining room images use at least four different objects? => count dining_room objects >= 4
  I'd like to know which scene types the window is used for. => classes windowpane
  What's the standard deviation of confidence for the park class? => std confidence park
  In how many parks is the tree used but not necessary? => count park spare tree
  Is the toilet exclusive to bathrooms? => every toilet | bathroom
  avg confidence of beach images without sea => mean confidence beach not sea
  Which two objects are most often seen together in beach images? => sets two beach top one
  How many castle images have no necessary object at all? => count castle not need any
  Does the mountain object ever appear in highway explanations? => any highway mountain
  For what fraction of street scenes does the classifier look at buildings? => percent street | building
  How many meeting room images use a television? => count conference_room television_receiver
  For each class, what is the most common object? => objects by top one
