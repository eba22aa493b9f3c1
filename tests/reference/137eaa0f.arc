background(black)
then objects(mixed) | pin(grey)
