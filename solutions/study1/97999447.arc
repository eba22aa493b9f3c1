# arc-evolve program, format 1
background(black)
then trail(right, 1) | recolour(grey) | add(scene | trail(right, 2))
