# arc-evolve program, format 1
background(grey)
then under(panels) {
  paint {
    dab([1..../...../...../...../....3]) where corners;
    red where centre;
  }
}
