# arc-evolve program, format 1
background(black)
then keep(red) | add(scene | keep(grey) | objects(plain) | each(reflect_in(scene | furthest(layer | bearing(scene)))) | union)
