background(black)
then paint {
  keep(green) | tint(scene | lines);
}
