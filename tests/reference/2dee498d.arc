background(black)
then squares | top
