panels | each(mirror(transposed)) | line_up(right, 0) | wrap(scene | height) | mirror(transposed)
