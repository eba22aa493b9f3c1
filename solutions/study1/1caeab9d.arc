# arc-evolve program, format 1
background(black)
then objects(plain) | each(align(scene | drop(yellow), down)) | union
