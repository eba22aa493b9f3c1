background(black)
then motley | crop | recolour(colour)
