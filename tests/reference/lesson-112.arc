background(azure) then objects(mixed) | reject(width, smallest) | each(inside(scene | furthest(right) | keep(layer | colour) | trail(left, 1))) | union | fall(left, clear) | crop
