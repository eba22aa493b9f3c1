background(black)
then paint {
  red where solid | furthest(down_left) | ray(up_right);
  yellow where furthest(down) | ray(right);
}
