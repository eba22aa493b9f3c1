background(colour) then paint { objects(mixed) | having(margin, above, 0) | each(keep(grey) | recolour(layer | sight(marked) | colour)) | union; }
