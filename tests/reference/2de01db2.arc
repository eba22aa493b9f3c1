background(black)
then strips(horizontal) | each(solid | inside(layer | trail(horizontal, 1)) | outside(layer | keep(colour)) | recolour(layer | colour)) | union
