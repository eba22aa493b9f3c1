background(black)
then paint {
  red where outline and not scene;
  red where prevail(straight) and not scene;
}
