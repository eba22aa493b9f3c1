# arc-evolve program, format 1
background(colour)
then mosaic(1) { self, mirror(top_bottom) }
