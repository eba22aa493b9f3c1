background(black)
then objects(plain) | filter(extent, largest) | top | dot | scale(2)
