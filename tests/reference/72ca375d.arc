background(black)
then objects(plain) | filter(symmetries, largest) | top | crop
