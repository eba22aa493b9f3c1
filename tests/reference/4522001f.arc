background(black)
then crop | recolour(green) | scale(2) | resize(9, 9, scene | marked | opposite) | add(reflect(diagonal))
