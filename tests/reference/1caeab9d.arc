background(black)
then objects(plain) | each(align(scene | keep(blue), up)) | union
