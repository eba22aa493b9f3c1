# arc-evolve program, format 1
background(black)
then panels | filter(area, smallest) | each(onto_panels) | union
