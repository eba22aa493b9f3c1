background(black)
then objects(plain) | filter(area, smallest) | top | crop
