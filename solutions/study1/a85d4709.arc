# arc-evolve program, format 1
background(black)
then objects(strict) | each(trail(horizontal, 1) | recolour(layer | reach(right) { 0: red, 1: yellow, 2: green })) | union
