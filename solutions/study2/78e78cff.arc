# arc-evolve program, format 1
background(colour)
then paint {
  rarest where connect(straight) | add(scene | connect(straight) | beam(straight, scene));
}
