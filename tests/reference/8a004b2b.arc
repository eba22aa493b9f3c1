background(black)
then paint {
  outside(keep(yellow) | box) | complete(scaled);
} | window(keep(yellow))
