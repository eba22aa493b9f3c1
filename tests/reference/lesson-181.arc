background(black) then mirror(top_bottom) | objects(plain) | group(shape) | sort(patches, descending) | each(objects(plain) | line_up(down, 1)) | line_up(right, 1) | mirror(top_bottom)
