# arc-evolve program, format 1
background(azure)
then paint {
  fan(scene | gaps | pointing);
}
