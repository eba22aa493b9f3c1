# arc-evolve program, format 1
background(colour)
then under(roles) {
  clear | paint {
    red where not scene;
    connect(straight);
  }
}
