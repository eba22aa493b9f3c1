# arc-evolve program, format 1
background(black)
then paint {
  green where trim | gaps | lines;
}
