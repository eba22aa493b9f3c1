background(black)
then blocks(2, 2) | crop | reduce(3, 3) | recolour(scene | split_colours | filter(patches, largest) | top | colour)
