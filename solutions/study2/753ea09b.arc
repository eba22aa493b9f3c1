# arc-evolve program, format 1
background(colour)
then paint {
  holes | holes | flood(scene | keep(colour)) where not scene;
}
