background(black)
then resize(3, 3, up_left) | add(scene | resize(3, 3, up_right)) | add(scene | resize(3, 3, down_left)) | add(scene | resize(3, 3, down_right))
