# arc-evolve program, format 1
background(black)
then mosaic(2) { self, mirror(left_right) }
