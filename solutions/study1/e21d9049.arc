# arc-evolve program, format 1
background(black)
then paint {
  march(straight, 0) where keep(rarest) | ray(straight);
}
