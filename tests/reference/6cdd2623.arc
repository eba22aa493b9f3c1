background(black)
then clear | paint {
  keep(rarest) | connect(straight) where not border;
  keep(rarest);
}
