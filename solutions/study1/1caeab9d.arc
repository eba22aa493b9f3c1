# arc-evolve program, format 1
background(black)
then objects(plain) | each(align(scene | keep(blue), up)) | union
