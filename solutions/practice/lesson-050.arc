# arc-evolve program, format 1
background(black)
then objects(mixed) | each(project(scene | drop(grey))) | union
