# arc-evolve program, format 1
background(black)
then strips(horizontal) | each(unit) | overlay(any)
