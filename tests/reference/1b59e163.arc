background(colour)
then objects(mixed) | filter(colours, largest) | union | complete(exact)
