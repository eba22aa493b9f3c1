background(colour) then keep(grey) | add(rest | objects(plain) | each(align(scene | keep(grey), scene | keep(grey) | toward(layer)) | reflect(scene | keep(grey) | toward(layer))) | union)
