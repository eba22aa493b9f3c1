# arc-evolve program, format 1
background(black)
then paint {
  border | tint(scene | trail(horizontal, 1));
  trail(horizontal, 1);
}
