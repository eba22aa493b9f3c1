background(colour)
then panels | overlay(any) | recolour(blue) | add(scene | panels | overlay(every))
