# arc-evolve program, format 1
background(black)
then invert | main | crop | shrink
