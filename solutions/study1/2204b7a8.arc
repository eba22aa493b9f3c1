# arc-evolve program, format 1
background(black)
then tint(scene | lines)
