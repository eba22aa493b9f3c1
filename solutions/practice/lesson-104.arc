# arc-evolve program, format 1
background(black)
then paint {
  objects(mixed) | each(beam(marked, scene)) | union;
}
