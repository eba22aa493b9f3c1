# arc-evolve program, format 1
background(blue)
then paint {
  drop(maroon) | carry(scene, self);
  drop(maroon) | objects(mixed) | each(furthest(down) | recolour(scene | drop(maroon) | unlike(layer) | colour)) | union;
}
