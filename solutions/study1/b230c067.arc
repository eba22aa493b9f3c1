# arc-evolve program, format 1
background(black)
then paint {
  blue where objects(plain) | filter(area, largest) | union;
  red where scene;
}
