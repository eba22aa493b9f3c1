# arc-evolve program, format 1
background(black)
then mosaic(2) { rotate(halfway), mirror(top_bottom), mirror(left_right), self, rotate(halfway), mirror(top_bottom) }
