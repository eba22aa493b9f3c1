# arc-evolve program, format 1
background(yellow)
then paint {
  objects(mixed) | filter(rarest, commonest) | each(dock(scene)) | union;
  yellow where objects(mixed) | filter(rarest, commonest) | union;
}
