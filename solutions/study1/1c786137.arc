# arc-evolve program, format 1
background(black)
then main | cutout | trim
