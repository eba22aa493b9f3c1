# arc-evolve program, format 1
background(black)
then under(roles) {
  heal(red)
}
