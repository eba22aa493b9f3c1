background(black)
then paint {
  keep(grey) | tint(scene | specks);
}
