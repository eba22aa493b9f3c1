# arc-evolve program, format 1
background(colour)
then holes | main | tint(scene) | cutout
then trail(straight, 1)
