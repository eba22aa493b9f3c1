# arc-evolve program, format 1
background(black)
then keep(azure) | substitute(scene, exact)
