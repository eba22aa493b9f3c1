# arc-evolve program, format 1
background(black)
then objects(plain) | sort(area, descending) | dye([142]) | union
