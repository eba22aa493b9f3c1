background(black)
then objects(plain) | filter(extent, largest) | top | cutout | recolour(rarest)
