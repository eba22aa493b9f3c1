background(black)
then keep(red) | cells | each(scene | trail(layer | bearing(scene), 1)) | union | recolour(scene | drop(red) | colour)
