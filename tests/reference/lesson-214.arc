background(colour) then objects(plain) | each(dot | resize(2, 1, layer | furthest(up) | bearing(layer)) | solid) | line_up(down, 0)
