background(colour) then paint { drop(maroon) | shift(up, 1); drop(maroon) | objects(mixed) | each(furthest(down) | recolour(scene | drop(maroon) | unlike(layer) | colour)) | union; }
