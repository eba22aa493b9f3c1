background(black)
then squares | filter(symmetries, smallest) | top
