# arc-evolve program, format 1
background(black)
then objects(plain) | interlock
then keep(red) | add(scene | gaps | project(earlier | drop(red)))
