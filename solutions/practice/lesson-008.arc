# arc-evolve program, format 1
background(colour)
then objects(mixed) | overlay(most)
