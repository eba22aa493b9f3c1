# arc-evolve program, format 1
background(black)
then keep(yellow) | add(scene | keep(green) | reflect(toward(scene)))
