# arc-evolve program, format 1
background(black)
then paint {
  colour where regions | each(box | texture(scene)) | union and not scene;
}
