# arc-evolve program, format 1
background(magenta)
then paint {
  magenta where keep(orange);
  orange where drop(black);
  red where connect(straight) and drop(black) | box;
}
