# arc-evolve program, format 1
background(red)
then objects(plain) | sort(reach(up), ascending) | dye([53]) | union
