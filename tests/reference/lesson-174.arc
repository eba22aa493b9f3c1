background(black) then paint { outside(lines | trail(down, 1)) | objects(mixed) | each(scene | find(layer, turned) | recolour(layer | sight(right) | colour)) | union where lines | trail(down, 1); }
