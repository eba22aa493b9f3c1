background(black)
then panels | overlay(any) | recolour(green)
