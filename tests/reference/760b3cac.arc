background(black)
then paint {
  keep(azure) | reflect(scene | keep(yellow) | furthest(up) | reach(left) { -3: left, -5: right });
}
