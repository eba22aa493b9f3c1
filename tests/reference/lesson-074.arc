background(black) then paint { objects(plain) | reject(length, largest) | each(scene | lines | shift(toward(layer), layer | area) | recolour(layer | colour)) | union; black where outside(lines); }
