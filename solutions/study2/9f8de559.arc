# arc-evolve program, format 1
background(orange)
then keep(red) | sight(scene | keep(magenta) | toward(scene | keep(red))) | rest
