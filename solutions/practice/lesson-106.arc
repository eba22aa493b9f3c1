# arc-evolve program, format 1
background(black)
then zones | filter(patches, unique) | top
