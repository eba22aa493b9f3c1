background(grey)
then negative | add(scene | recolour(black))
