# arc-evolve program, format 1
background(green)
then trim | lines | rest
