# arc-evolve program, format 1
background(black)
then repeat {
  paint {
    box where box | outside(scene) | stamp(scene) and not scene;
    box where symmetrise(both_ways, self) and not scene;
  }
}
