background(colour) then add(shift(up, height) | shift(right, 1) | swap(scene | colour, scene | drop(colour) | colour)) | pace(shift(up, height) | shift(right, 2))
