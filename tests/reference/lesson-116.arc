background(black) then keep(yellow) | add(scene | drop(yellow) | objects(plain) | each(pour(match(same_column, scene | keep(yellow) | objects(plain)) | box | outside(scene), down)) | union)
