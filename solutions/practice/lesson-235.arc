# arc-evolve program, format 1
background(black)
then paint {
  colour where reflect_in(scene | lines) and not scene;
}
