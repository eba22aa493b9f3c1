background(black) then objects(plain) | pass_colours(reversed) | each(scene | gaps | swell(all, layer | holes | margin) | recolour(layer | colour)) | reverse | union | inside(scene)
