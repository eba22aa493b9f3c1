background(black)
then strips(horizontal) | each(unit) | overlay(any)
