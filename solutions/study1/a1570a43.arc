# arc-evolve program, format 1
background(black)
then keep(red) | centre_on(rest) | add(scene | keep(green))
