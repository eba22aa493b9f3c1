# arc-evolve program, format 1
background(black)
then paint {
  black where specks;
  extend where ring(all) | corners;
}
