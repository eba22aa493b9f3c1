# arc-evolve program, format 1
background(black)
then keep(grey) | texture(scene | drop(grey) | split_colours | summary) | crop
