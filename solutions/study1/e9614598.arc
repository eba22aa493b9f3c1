# arc-evolve program, format 1
background(black)
then paint {
  green where centre | grow(straight);
}
