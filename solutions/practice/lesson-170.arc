background(black)
then paint {
  black where drop(grey);
  drop(grey) | pour(scene | ray(up), down);
}
