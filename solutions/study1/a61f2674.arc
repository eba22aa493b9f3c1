# arc-evolve program, format 1
background(black)
then clear | paint {
  blue where main;
  red where objects(plain) | top;
}
