# arc-evolve program, format 1
background(black)
then keep(rarest) | objects(plain) | each(spokes(nearest_side | opposite)) | union
