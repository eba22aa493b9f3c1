background(black) then facing(nearest_side) { objects(plain) | each(shift(up, width) | add(furthest(horizontal) | ray(down) | outside(layer | shift(up, width)) | recolour(yellow))) | union }
