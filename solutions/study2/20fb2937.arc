# arc-evolve program, format 1
background(orange)
then under(roles) {
  panels | filter(extent, largest) | top | ring(all) | filled
  then paint {
    green where not keep(magenta) and not keep(grey) and scene;
    red where keep(magenta);
    yellow where objects(plain) | filter(colour, commonest) | having(colour, is, grey) | union;
    blue where scene;
  }
}
