background(black)
then paint {
  blue where objects(plain) | each(corners) | union;
  yellow where edge(all);
  red where scene;
}
