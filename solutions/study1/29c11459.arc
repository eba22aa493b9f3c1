# arc-evolve program, format 1
background(black)
then paint {
  ray(horizontal) | tint(scene);
  grey where ray(horizontal);
}
