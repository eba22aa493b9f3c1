background(black)
then paint {
  red where ray(down) and ray(left);
}
