background(black) then paint { regions | each(recolour(surroundings | drop(scene | colour) | connect(diagonal) | inside(layer) | colour)) | union; }
