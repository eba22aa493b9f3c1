# arc-evolve program, format 1
background(colour)
then paint {
  holes where not regions | top;
  regions | filter(hole_count, smallest) | each(recolour(scene | colour)) | union where not holes;
}
