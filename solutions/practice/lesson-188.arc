# arc-evolve program, format 1
background(black)
then objects(mixed) | each(dock(scene)) | union
then paint {
  earlier where not boxes;
}
