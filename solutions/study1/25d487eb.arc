# arc-evolve program, format 1
background(black)
then paint {
  keep(rarest) | ray(scene | opening) where not scene;
}
