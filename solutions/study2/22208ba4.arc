# arc-evolve program, format 1
background(orange)
then drop(colour) | add(scene | objects(plain) | filter(colour, commonest) | each(reflect(diagonal)) | union)
