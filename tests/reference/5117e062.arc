background(black)
then objects(mixed) | filter(colours, largest) | top | crop | recolour(colour)
