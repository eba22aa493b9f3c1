background(black)
then paint {
  red where balance(quarters) and not scene;
}
