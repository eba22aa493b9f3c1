# arc-evolve program, format 1
background(black)
then complete_to(scene | objects(mixed) | graft, exact)
