background(black)
then resize(10, 10, up_left) | furthest(up) | march(right, 0) | cells | reverse | each(add(mirror(transposed)) | box) | union
