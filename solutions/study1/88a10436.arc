# arc-evolve program, format 1
background(black)
then motley | pace(scene)
