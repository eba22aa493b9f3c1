# arc-evolve program, format 1
background(orange)
then paint {
  split_colours | having(index, is, 1) | each(solid | tint(layer | rest)) | union where not scene;
  connect(vertical);
  blue;
}
