# arc-evolve program, format 1
background(colour)
then mosaic(2) { self, mirror(left_right), mirror(top_bottom), rotate(halfway) }
