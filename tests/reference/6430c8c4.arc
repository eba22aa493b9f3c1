background(black)
then panels | overlay(any) | gaps | recolour(green)
