background(black)
then paint {
  drop(green) | link(straight, scene | keep(green));
}
