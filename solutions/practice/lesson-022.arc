# arc-evolve program, format 1
background(colour)
then objects(mixed) | each(crowded(straight, 2) | recolour(layer | rarest) | add(scene)) | union
