# arc-evolve program, format 1
background(colour)
then drop(grey) | crop | tile(scene | keep(grey) | area, 1) | texture(scene | drop(grey) | crop | append(mirror(left_right), right))
