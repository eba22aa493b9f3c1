background(orange)
then paint {
  connect(straight) | ring(all);
}
