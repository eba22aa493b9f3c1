# arc-evolve program, format 1
background(black)
then objects(mixed) | interlock
then paint {
  tint(scene | drop(azure));
}
