# arc-evolve program, format 1
background(magenta)
then paint {
  orange where keep(maroon);
  magenta where keep(orange);
  red where connect(straight) and keep(maroon) | link(straight, scene);
}
