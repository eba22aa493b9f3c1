# arc-evolve program, format 1
background(black)
then mosaic(2) { self, self, self, self }
then paint {
  azure where ring(diagonal);
}
