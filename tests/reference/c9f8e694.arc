background(black)
then paint {
  furthest(left) | ray(right) where keep(grey);
}
