# arc-evolve program, format 1
background(black)
then under(panels) {
  rotate(clockwise) | objects(plain) | each(self) | union | complete(exact)
}
