background(black)
then blank(5, 1) | solid | first(scene | keep(blue) | blocks(2, 2) | patches, up) | recolour(blue)
