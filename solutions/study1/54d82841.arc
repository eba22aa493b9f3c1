# arc-evolve program, format 1
background(black)
then paint {
  yellow where connect(straight) | fall(down, self);
}
