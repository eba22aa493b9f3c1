# arc-evolve program, format 1
background(black)
then under(roles) {
  wrap(1) | reduce(1, 3)
  then stack(down)
}
