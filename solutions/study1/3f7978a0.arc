# arc-evolve program, format 1
background(black)
then drop(azure) | grow(vertical) | cutout
