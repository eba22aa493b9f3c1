# arc-evolve program, format 1
background(orange)
then objects(plain) | each(shift(up, area)) | union | add(scene | keep(azure))
