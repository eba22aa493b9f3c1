background(black)
then objects(mixed) | filter(colours, largest) | union | complete(turned)
