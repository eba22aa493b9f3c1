background(black)
then paint {
  red where keep(azure) | ray(straight) and keep(orange) | ray(straight);
  ray(straight);
}
