# arc-evolve program, format 1
background(red)
then clear | paint {
  objects(mixed) | filter(rarest, commonest) | each(dock(scene)) | union;
  scene where not objects(mixed) | filter(rarest, commonest) | union;
}
