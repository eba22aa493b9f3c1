# arc-evolve program, format 1
background(black)
then under(panels) {
  complete_to(scene, exact)
}
