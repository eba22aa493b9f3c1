# arc-evolve program, format 1
background(black)
then objects(mixed) | each(trail(straight, 1) | inside(scene | swell(all, layer | length | halved)) | tint(scene | objects(plain) | each(ring(all)) | union)) | union
