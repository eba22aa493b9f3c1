# arc-evolve program, format 1
background(black)
then window(scene | keep(blue) | main)
