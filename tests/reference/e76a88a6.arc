background(black)
then paint {
  keep(grey) | stamp(scene | motley);
}
