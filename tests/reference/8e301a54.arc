background(colour)
then objects(plain) | each(shift(down, area)) | union
