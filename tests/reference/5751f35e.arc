background(black)
then solid | shells | each(recolour(drop(black) | colour)) | union
