# arc-evolve program, format 1
background(black)
then paint {
  green where objects(mixed) | each(swell(down, colours)) | union and not scene;
}
