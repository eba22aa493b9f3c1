# arc-evolve program, format 1
background(black)
then keep(green) | add(scene | keep(red) | centre_on(scene | keep(green)))
