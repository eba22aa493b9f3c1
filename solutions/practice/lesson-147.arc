# arc-evolve program, format 1
background(black)
then paint {
  paint {
    keep(rarest) | connect(straight);
    green where mend(colour, symmetry) | edge(straight) and keep(rarest) | ring(all);
    mend(colour, symmetry);
  };
}
