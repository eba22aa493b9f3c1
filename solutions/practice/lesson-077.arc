background(black)
then drop(grey) | pace(scene | recolour(azure))
