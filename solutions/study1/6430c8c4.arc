# arc-evolve program, format 1
background(black)
then panels | overlay(any) | gaps | recolour(green)
