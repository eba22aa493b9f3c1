# arc-evolve program, format 1
background(magenta)
then panels | filter(symmetries, median) | each(dot) | line_up(right, 0)
then show(earlier | area { 18: scene, 24: scene | mirror(left_right), 32: scene })
