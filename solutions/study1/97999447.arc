# arc-evolve program, format 1
background(black)
then under(roles) {
  paint {
    contours(right, 2);
    magenta where ray(right);
  }
}
