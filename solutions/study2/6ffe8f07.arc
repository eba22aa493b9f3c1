# arc-evolve program, format 1
background(black)
then paint {
  yellow where keep(azure) | beam(straight, scene | keep(blue));
}
