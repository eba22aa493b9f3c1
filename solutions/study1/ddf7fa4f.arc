# arc-evolve program, format 1
background(black)
then under(roles) {
  paint {
    green where objects(strict) | filter(margin, largest) | union;
    red where wrap(4) and scene;
    yellow where keep(blue);
  }
}
