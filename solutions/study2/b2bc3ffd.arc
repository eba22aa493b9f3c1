# arc-evolve program, format 1
background(orange)
then keep(azure) | add(scene | objects(plain) | each(shift(up, area)) | union)
