background(black)
then zones | each(background(colour) | pour(layer, left) | solid) | union
