background(black)
then panels | overlay(every) | recolour(red)
