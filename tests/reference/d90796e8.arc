background(black)
then paint {
  azure where keep(green) | touching(scene | keep(red));
  black where keep(red) | touching(scene | keep(green));
}
