# Nouns that stand for names a database lacks, so that the parser learns to refuse them. Model-written.
objects: >-
  giraffe, unicorn, toaster, piano, guitar, dragon, laptop, umbrella, elephant, dog, cat, banana, robot, spaceship, kettle, candle, helicopter,
  dinosaur, penguin, trampoline, backpack, phone, keyboard, printer, whiteboard, projector, blender, ladder, tent, horse, cloud, snow, moon,
  fire hydrant, teddy bear, coffee maker, hair dryer, air conditioner, vending machine, surfboard, skateboard, hammock, aquarium, violin, tractor,
  balloon, pizza, mug, spoon, shoe, hat, soap, nightstand, crosswalk, billboard, elevator, zebra, shark, submarine, treadmill, speaker, drone, statuette
classes: >-
  garage, hospital, library, stadium, desert, jungle, gym, restaurant, church, classroom, supermarket, basement, factory, farm, zoo, museum, prison,
  casino, volcano, harbor, bakery, laundry room, operating room, parking lot, train station, space station, wine cellar, balcony, garden, cafe,
  theater, warehouse, subway, playground, cemetery, laboratory, nursery, sauna, glacier, swamp, lobby, pantry, dungeon, cockpit
