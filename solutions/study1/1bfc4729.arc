# arc-evolve program, format 1
background(black)
then paint {
  ray(horizontal);
}
then paint {
  border | tint(scene);
}
