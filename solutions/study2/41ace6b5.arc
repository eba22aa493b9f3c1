# arc-evolve program, format 1
background(orange)
then clear | paint {
  specks where not keep(blue);
  keep(blue) | reflect_in(scene) | shift(down, 1);
  keep(azure) | objects(plain) | each(align(scene | keep(red), down)) | union;
  maroon where scene;
}
then paint {
  link(vertical, scene);
}
then balance(left_right)
