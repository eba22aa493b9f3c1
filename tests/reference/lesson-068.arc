background(black) then paint { objects(mixed) | each(furthest(pointing) | ripple(layer | pointing, layer | drop(green) | orient(layer | pointing, right, rotating), clear)) | union; }
