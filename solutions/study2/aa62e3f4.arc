# arc-evolve program, format 1
background(azure)
then ring(straight) | recolour(scene | rarest)
