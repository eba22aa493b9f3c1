# arc-evolve program, format 1
background(grey)
then under(panels) {
  paint {
    red where centre;
    green where furthest(down_right);
    blue where furthest(up_left);
  }
}
