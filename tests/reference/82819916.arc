background(black)
then strips(horizontal) | each(sibling(first) | recode(add(layer), down) | align(layer, up)) | union
