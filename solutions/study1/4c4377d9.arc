# arc-evolve program, format 1
background(colour)
then mosaic(1) { mirror(top_bottom), self }
