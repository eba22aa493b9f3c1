# arc-evolve program, format 1
background(black)
then paint {
  motley | rest | flood(scene | drop(scene | objects(mixed) | top | colour));
}
