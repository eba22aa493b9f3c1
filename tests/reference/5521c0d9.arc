background(black)
then objects(plain) | each(shift(up, height)) | union
