background(colour)
then paint {
  blocks(2, 2) | reflect_in(scene | lines);
}
then paint {
  lines | colour where blocks(2, 2) | link(straight, scene | lines);
}
