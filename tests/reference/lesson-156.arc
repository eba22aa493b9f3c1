background(colour) then add(outside(motley) | objects(plain) | each(stamp(scene | motley | crop | stretch(layer | width, layer | height))) | union)
