# arc-evolve program, format 1
background(black)
then keep(grey) | add(scene | keep(blue) | reflect_in(scene))
