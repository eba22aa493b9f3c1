background(black)
then objects(plain) | filter(depth, largest) | top | crop
