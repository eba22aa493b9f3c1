background(black)
then paint {
  green where solid | furthest(up_left) | add(travel(right, spiralling, clear));
}
