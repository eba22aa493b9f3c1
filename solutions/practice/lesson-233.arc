# arc-evolve program, format 1
background(azure)
then drop(blue) | seep(scene | prune(specks))
