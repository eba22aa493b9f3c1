# arc-evolve program, format 1
background(black)
then paint {
  green where prolong and not scene;
}
then paint {
  objects(strict) | filter(distance(scene), smallest) | each(spokes(diagonal)) | union where not scene;
}
