# arc-evolve program, format 1
background(azure)
then part(up) | invert | shift(right, scene | drop(black) | width) | add(scene | part(down) | invert)
