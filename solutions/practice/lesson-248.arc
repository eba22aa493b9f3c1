# arc-evolve program, format 1
background(black)
then rotate(halfway) | outside(scene)
