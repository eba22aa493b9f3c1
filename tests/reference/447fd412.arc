background(black)
then paint { objects(mixed) | filter(colours, largest) | union | complete(scaled) }
