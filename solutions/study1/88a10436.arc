# arc-evolve program, format 1
background(black)
then stamp(scene | drop(grey))
