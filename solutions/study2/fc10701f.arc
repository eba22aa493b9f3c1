# arc-evolve program, format 1
background(magenta)
then swap(orange, maroon)
then paint {
  magenta where keep(maroon);
  red where connect(straight) and keep(maroon) | link(straight, scene);
}
