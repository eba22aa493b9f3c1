# arc-evolve program, format 1
background(black)
then objects(mixed) | top | complete(scaled) | add(scene | keep(yellow)) | crop
