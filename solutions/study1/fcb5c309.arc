# arc-evolve program, format 1
background(black)
then objects(plain) | filter(area, largest) | top | cutout | recolour(scene | rarest)
