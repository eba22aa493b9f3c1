background(colour)
then objects(mixed) | overlay(most)
