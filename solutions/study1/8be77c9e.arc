# arc-evolve program, format 1
background(black)
then mosaic(1) { self, mirror(top_bottom) }
