background(colour)
then recolour(grey)
