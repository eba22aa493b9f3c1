background(colour)
then objects(mixed) | graft
