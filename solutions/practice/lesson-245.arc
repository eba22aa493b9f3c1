background(black)
then paint {
  keep(green) | ring(all) | tint(scene | keep(green) | tint(scene | motley));
}
