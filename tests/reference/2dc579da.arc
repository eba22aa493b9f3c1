background(colour)
then panels | filter(area, largest) | top
