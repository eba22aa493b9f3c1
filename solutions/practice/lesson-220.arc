# arc-evolve program, format 1
background(orange)
then objects(plain) | each(pour(layer | box, layer | nearest_side)) | union
