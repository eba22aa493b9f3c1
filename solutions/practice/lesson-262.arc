# arc-evolve program, format 1
background(black)
then keep(orange) | texture(scene | drop(orange) | split_colours | summary) | crop
