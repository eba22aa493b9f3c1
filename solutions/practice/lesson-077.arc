# arc-evolve program, format 1
background(black)
then drop(grey) | pace(scene | recolour(azure))
