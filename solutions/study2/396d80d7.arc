# arc-evolve program, format 1
background(orange)
then under(roles) {
  paint {
    red where not ring(straight) and ring(all);
  }
}
