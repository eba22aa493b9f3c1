background(black)
then paint {
  keep(grey) | box | interior(all) | outline | recolour(scene | drop(grey) | colour);
}
