zones | each(background(colour) | pour(solid, left) | solid) | union
