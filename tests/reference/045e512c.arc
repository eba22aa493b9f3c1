background(black)
then paint { objects(plain) | reject(area, largest) | each(scene | objects(plain) | filter(area, largest) | top | recolour(layer | colour) | march(centre | toward(layer), 1)) | union where not objects(plain) | filter(area, largest) | top }
