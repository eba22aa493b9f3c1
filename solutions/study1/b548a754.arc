# arc-evolve program, format 1
background(black)
then under(roles) {
  paint {
    outline;
    red where box;
  }
}
