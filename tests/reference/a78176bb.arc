background(black)
then drop(grey) | add(rest | objects(strict) | each(furthest(pointing | opposite) | shift(layer | pointing | opposite, 1)) | union | trail(falling, 1) | recolour(scene | drop(grey) | colour))
