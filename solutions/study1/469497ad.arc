# arc-evolve program, format 1
background(black)
then scale(scene | colours)
then paint {
  red where objects(mixed) | each(spokes(diagonal)) | union and not scene;
}
