background(colour)
then objects(mixed) | interlock
