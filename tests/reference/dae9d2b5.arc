background(black)
then squares | overlay(any) | recolour(magenta)
