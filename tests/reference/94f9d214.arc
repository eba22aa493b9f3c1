background(black)
then squares | overlay(any) | gaps | recolour(red)
