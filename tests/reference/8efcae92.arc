background(black)
then objects(mixed) | filter(keep(red) | area, largest) | top | crop
