# arc-evolve program, format 1
background(black)
then paint {
  every_way {
    connect(horizontal)
  };
}
