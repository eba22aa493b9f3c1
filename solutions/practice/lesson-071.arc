# arc-evolve program, format 1
background(black)
then clear | paint {
  motley;
  part(down) | complete(exact) | shift(down, 1);
}
