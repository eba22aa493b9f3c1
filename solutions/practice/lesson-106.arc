background(black)
then zones | filter(patches, unique) | top
