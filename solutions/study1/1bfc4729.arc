# arc-evolve program, format 1
background(black)
then paint {
  border | tint(scene | ray(horizontal));
  ray(horizontal);
}
