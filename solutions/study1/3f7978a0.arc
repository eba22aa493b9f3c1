# arc-evolve program, format 1
background(black)
then keep(grey) | grow(vertical) | cutout
