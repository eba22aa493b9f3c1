background(black)
then objects(plain) | filter(area, largest) | top | crop
