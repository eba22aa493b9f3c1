background(colour)
then objects(strict) | each(pivot(clockwise, self)) | union
