background(black) then facing(keep(blue) | nearest_side) { drop(blue) | objects(plain) | summary | strips(vertical) | each(keep(colour)) | union | fall(down, clear) }
