# arc-evolve program, format 1
background(black)
then under(roles) {
  paint {
    march(diagonal, 0) | project(scene) | invert where reflect(diagonal);
  }
}
