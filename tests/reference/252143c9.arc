background(colour)
then inside(solid | centre)
then trail(earlier | keep(scene | colour) | solid | marked, 1)
