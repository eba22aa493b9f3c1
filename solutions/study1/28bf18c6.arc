# arc-evolve program, format 1
background(black)
then crop | mosaic(2) { self, self }
