# arc-evolve program, format 1
background(blue)
then zones | filter(keep(red) | area, largest) | top
