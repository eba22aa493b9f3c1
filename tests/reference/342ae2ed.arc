background(colour)
then paint {
  objects(plain) | each(spokes(diagonal) | inside(layer | add(partner(same_colour)) | box)) | union where not scene;
}
