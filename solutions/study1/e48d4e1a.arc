# arc-evolve program, format 1
background(black)
then drop(grey) | roll(down_left, scene | keep(grey) | area)
