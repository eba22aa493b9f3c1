# arc-evolve program, format 1
background(black)
then paint {
  colour where box | outside(scene) | stamp(scene) | symmetrise(both_ways, self) and not scene;
}
