background(black)
then clear | paint {
  grey where drop(grey) | gather(rest);
  keep(grey);
}
