background(black)
then clear | paint {
  keep(blue);
  keep(red);
  keep(orange) | gather(scene | keep(blue));
  keep(green) | gather(scene | keep(red));
}
