background(black)
then paint {
  blue where keep(red) | ring(all);
}
