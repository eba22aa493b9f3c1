background(black)
then paint {
  keep(red) | centre_on(scene | keep(green));
  black where keep(red);
}
