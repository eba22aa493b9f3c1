background(black)
then zones | each(recolour(drop(colour) | colour)) | union
