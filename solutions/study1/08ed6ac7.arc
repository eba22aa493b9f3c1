# arc-evolve program, format 1
background(black)
then objects(plain) | sort(area, ascending) | dye([4321]) | union
