shells | each(keep(black) | recolour(layer | drop(black) | colour)) | chart(area, right)
