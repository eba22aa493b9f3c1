# arc-evolve program, format 1
background(black)
then paint {
  border | tint(scene | symmetrise(both_ways, self));
  ray(horizontal);
}
