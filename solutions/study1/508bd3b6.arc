# arc-evolve program, format 1
background(black)
then paint {
  green where objects(plain) | each(travel(grain, bouncing, scene)) | union;
}
