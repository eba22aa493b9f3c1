background(black)
then cells | each(trail(horizontal, 1) | recolour(layer | reach(right) { 0: red, 1: yellow, 2: green })) | union
