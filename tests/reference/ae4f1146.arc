background(black)
then objects(mixed_strict) | filter(keep(blue) | area, largest) | top | crop
