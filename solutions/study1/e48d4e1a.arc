# arc-evolve program, format 1
background(black)
then objects(plain) | each(shift(down_left, contents | area)) | union | prevail(scene | opening)
