background(black) then objects(mixed) | filter(length, largest) | top then add(earlier | outside(scene) | objects(plain) | each(slide(toward(scene), scene | drop(layer | colour))) | union)
