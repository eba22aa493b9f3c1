background(black)
then paint {
  lines | keep(grey) | ripple(down, scene | furthest(up), scene);
}
