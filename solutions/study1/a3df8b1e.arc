# arc-evolve program, format 1
background(black)
then paint {
  travel(diagonal, ricocheting, self);
}
