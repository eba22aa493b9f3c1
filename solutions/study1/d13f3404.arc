# arc-evolve program, format 1
background(black)
then mosaic(2) { self, clear, clear, self }
then trail(down_right, 1)
