# arc-evolve program, format 1
background(black)
then paint {
  red where objects(plain) | having(area, is, 6) | union;
  blue where scene;
}
