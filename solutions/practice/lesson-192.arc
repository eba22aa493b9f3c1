background(black)
then objects(mixed) | graft
