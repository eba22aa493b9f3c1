# arc-evolve program, format 1
background(black)
then paint {
  black where connect(straight);
  extend where ring(all) | corners;
}
