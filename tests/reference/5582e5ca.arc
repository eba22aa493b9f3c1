recolour(colour)
