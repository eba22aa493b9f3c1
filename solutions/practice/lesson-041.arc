# arc-evolve program, format 1
background(colour)
then under(roles) {
  paint {
    blue where not gaps | main and not scene;
  }
  then paint {
    black where main and earlier;
  }
}
