# arc-evolve program, format 1
background(black)
then clear | paint {
  motley;
  connect(straight) where motley | ring(all);
}
