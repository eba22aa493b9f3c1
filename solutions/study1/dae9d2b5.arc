# arc-evolve program, format 1
background(black)
then squares | overlay(any) | recolour(magenta)
