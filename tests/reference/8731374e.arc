background(black)
then blocks(3, 3) | cutout
then paint {
  keep(rarest) | ray(straight);
}
