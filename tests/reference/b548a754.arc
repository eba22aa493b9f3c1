background(black)
then paint {
  outline | recolour(scene | drop(azure) | colour_at(up));
  box | recolour(scene | drop(azure) | centre | colour);
}
