# arc-evolve program, format 1
background(black)
then solid | mosaic(2) { self, clear } | extend
