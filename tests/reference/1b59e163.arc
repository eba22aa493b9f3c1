background(colour)
then motley | complete(exact)
