background(black) then objects(mixed) | each(swap(colour, drop(colour) | colour)) | union
