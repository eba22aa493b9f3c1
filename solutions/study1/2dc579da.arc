# arc-evolve program, format 1
background(colour)
then panels | overlay(any)
