background(black) then add(outside(motley) | objects(plain) | each(recolour(scene | motley | crop | roll(left, layer | area) | inside(scene | motley | akin(layer)) | colour)) | union)
