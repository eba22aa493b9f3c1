# arc-evolve program, format 1
background(azure)
then bar(area, right) | centre_on(scene | solid)
