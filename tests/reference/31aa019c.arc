background(black)
then clear | paint {
  keep(rarest);
  red where keep(rarest) | ring(all);
}
